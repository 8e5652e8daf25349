#pragma once

#include <array>
#include <utility>

#include "core/geometry.hpp"

namespace swathe::nav {

// Cuts a triangle along lines of constant z. What it gives are the x and y of points on its edges.
class RowCutter {
public:
    explicit RowCutter(const Triangle& triangle)
        : north_(triangle.a), middle_(triangle.b), south_(triangle.c) {
        if (middle_.z < north_.z) std::swap(north_, middle_);
        if (south_.z < middle_.z) std::swap(middle_, south_);
        if (middle_.z < north_.z) std::swap(north_, middle_);
        long_drift_ = drift(north_, south_);
        north_drift_ = drift(north_, middle_);
        south_drift_ = drift(middle_, south_);
    }

    [[nodiscard]] float north() const { return north_.z; }
    [[nodiscard]] float south() const { return south_.z; }

    // The two ends of the cut, in either order.
    [[nodiscard]] std::array<glm::vec2, 2> cut(float z) const {
        return {along(north_, long_drift_, z),
                z < middle_.z ? along(north_, north_drift_, z) : along(middle_, south_drift_, z)};
    }

    // The outline of what lies between two cuts. Some of its corners may be the same.
    [[nodiscard]] std::array<glm::vec2, 5> strip(float from, float to) const {
        from = std::max(from, north_.z);
        to = std::min(to, south_.z);
        const glm::vec2 first =
            from <= middle_.z ? along(north_, north_drift_, from) : along(middle_, south_drift_, from);
        const glm::vec2 last =
            to >= middle_.z ? along(south_, south_drift_, to) : along(north_, north_drift_, to);
        return {along(north_, long_drift_, from), first,
                from <= middle_.z && middle_.z <= to ? glm::vec2(middle_) : first, last,
                along(south_, long_drift_, to)};
    }

private:
    static glm::vec2 drift(glm::vec3 from, glm::vec3 to) {
        return to.z > from.z ? glm::vec2(to - from) / (to.z - from.z) : glm::vec2(0.0f);
    }
    static glm::vec2 along(glm::vec3 corner, glm::vec2 drift, float z) {
        return glm::vec2(corner) + drift * (z - corner.z);
    }

    glm::vec3 north_, middle_, south_;
    glm::vec2 long_drift_, north_drift_, south_drift_;  // of each edge, for each unit of z
};

}  // namespace swathe::nav
