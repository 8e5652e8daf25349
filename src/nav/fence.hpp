#pragma once

#include <span>
#include <vector>

#include "core/geometry.hpp"

namespace swathe::nav {

// Closed rings on the map, outside which there is no floor. With no rings, nothing is outside.
class Fence {
public:
    Fence() = default;
    // The faces, cut at the height of `inside`. They count only if they close round that point.
    Fence(std::span<const Triangle> faces, glm::vec3 inside);

    [[nodiscard]] bool empty() const { return rails_.empty(); }
    // Narrows a box on the map to that of the rings.
    [[nodiscard]] Bounds trim(Bounds bounds) const;
    // Whether it passes through the region or near it.
    [[nodiscard]] bool may_cross(const Bounds& region) const;
    [[nodiscard]] bool shuts_out(glm::vec3 point) const;
    // Where a line from west to east goes in and out, in order.
    void find_crossings(float z, std::vector<float>& crossings) const;

private:
    struct Rail {
        glm::vec3 a, b;
    };

    [[nodiscard]] bool is_closed() const;

    std::vector<Rail> rails_;
};

}  // namespace swathe::nav
