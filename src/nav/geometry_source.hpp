#pragma once

#include <vector>

#include "core/geometry.hpp"

namespace swathe::nav {

// What a level gives to have its navigation built. It is asked from several threads at once.
class GeometrySource {
public:
    virtual ~GeometrySource() = default;

    [[nodiscard]] virtual Bounds bounds() const = 0;
    // Appends at least every triangle that touches `region`.
    virtual void collect(const Bounds& region, std::vector<Triangle>& triangles) const = 0;
};

// A plain list, for small scenes.
class TriangleList final : public GeometrySource {
public:
    explicit TriangleList(std::vector<Triangle> triangles);

    [[nodiscard]] Bounds bounds() const override { return bounds_; }
    void collect(const Bounds& region, std::vector<Triangle>& triangles) const override;

private:
    std::vector<Triangle> triangles_;
    Bounds bounds_;
};

}  // namespace swathe::nav
