#pragma once

#include <span>

#include "level/arena/layout.hpp"
#include "mesh/model.hpp"
#include "nav/geometry_source.hpp"

namespace swathe::level {

inline constexpr float barrier_height = 200.0f;  // m

// About the centre of their square, with their tops at y = 0.
[[nodiscard]] std::span<const Triangle> block_shape();
[[nodiscard]] std::span<const Triangle> ramp_shape(Toward way);

// Four walls that face inward.
[[nodiscard]] std::vector<Triangle> barrier_shape(int size);

// The faces of a layout at rest that are open to the air.
class LayoutSurface final : public nav::GeometrySource {
public:
    explicit LayoutSurface(const Layout& layout) : layout_(layout) {}

    [[nodiscard]] Bounds bounds() const override;
    void collect(const Bounds& region, std::vector<Triangle>& triangles) const override;

private:
    const Layout& layout_;
};

[[nodiscard]] mesh::Model model_of(const Layout& layout);

}  // namespace swathe::level
