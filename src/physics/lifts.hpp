#pragma once

#include <span>
#include <vector>

#include "movement/triangle_source.hpp"

namespace swathe::physics {

// A rigid shape that moves straight up and down.
struct Lift {
    std::span<const Triangle> shape;  // about the centre of its square; empty for none
    float height = 0.0f;              // m; the shape's top is at or below this
    float speed = 0.0f;               // m/s, upward
    movement::SurfaceKind kind = movement::SurfaceKind::plain;
};

// A square grid of lifts, centred on the origin. Moving one changes two numbers and rebuilds nothing.
class LiftGrid {
public:
    static constexpr int layers = 2;  // lifts in each square: a block and what stands on it

    LiftGrid() = default;
    LiftGrid(int size, float pitch);

    [[nodiscard]] Lift& at(int x, int z, int layer) { return lifts_[index(x, z) + layer]; }
    [[nodiscard]] const Lift& at(int x, int z, int layer) const { return lifts_[index(x, z) + layer]; }

    void for_each_near(const Bounds& region, FunctionRef<void(const movement::Surface&)> visit) const;
    // Goes square by square from the ray's origin, and stops after the first in which `visit` returns true.
    void for_each_near(const Ray& ray, FunctionRef<bool(const movement::Surface&)> visit) const;

private:
    [[nodiscard]] std::size_t index(int x, int z) const {
        return (static_cast<std::size_t>(z) * size_ + x) * layers;
    }
    [[nodiscard]] int square_of(float coordinate) const;
    [[nodiscard]] float centre_of(int square) const;
    void visit_square(int x, int z, float lowest, FunctionRef<void(const movement::Surface&)> visit) const;

    int size_ = 0;
    float pitch_ = 1.0f;
    std::vector<Lift> lifts_;
};

}  // namespace swathe::physics
