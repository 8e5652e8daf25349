#include "physics/lifts.hpp"

namespace swathe::physics {

LiftGrid::LiftGrid(int size, float pitch) : size_(size), pitch_(pitch), lifts_(index(0, size)) {}

// Anywhere outside the grid counts as the square just past its edge.
int LiftGrid::square_of(float coordinate) const {
    const auto size = static_cast<float>(size_);
    return static_cast<int>(std::floor(std::clamp(coordinate / pitch_ + 0.5f * size, -1.0f, size)));
}

float LiftGrid::centre_of(int square) const {
    return 0.5f * pitch_ * static_cast<float>(2 * square + 1 - size_);
}

void LiftGrid::visit_square(int x, int z, float lowest,
                            FunctionRef<void(const movement::Surface&)> visit) const {
    if (x < 0 || z < 0 || x >= size_ || z >= size_) return;
    for (int layer = 0; layer < layers; ++layer) {
        const Lift& lift = at(x, z, layer);
        if (lift.height < lowest) continue;
        const glm::vec3 place{centre_of(x), lift.height, centre_of(z)};
        for (const Triangle& triangle : lift.shape)
            visit({triangle.moved(place), up * lift.speed, lift.kind});
    }
}

void LiftGrid::for_each_near(const Bounds& region, FunctionRef<void(const movement::Surface&)> visit) const {
    for (int z = square_of(region.min.z); z <= square_of(region.max.z); ++z) {
        for (int x = square_of(region.min.x); x <= square_of(region.max.x); ++x)
            visit_square(x, z, region.min.y, visit);
    }
}

void LiftGrid::for_each_near(const Ray& ray, FunctionRef<bool(const movement::Surface&)> visit) const {
    constexpr float margin = 0.01f;  // m, for rounding
    const auto distance_to_leave = [this](int square, float origin, float direction) {
        const bool outward = direction > 0.0f ? square >= size_ : square < 0;
        if (direction == 0.0f || outward) return std::numeric_limits<float>::infinity();
        return (centre_of(square) + std::copysign(0.5f * pitch_, direction) - origin) / direction;
    };

    int x = square_of(ray.origin.x);
    int z = square_of(ray.origin.z);
    bool found = false;
    for (float entered = 0.0f; entered <= ray.length && !found;) {
        const float across_x = distance_to_leave(x, ray.origin.x, ray.direction.x);
        const float across_z = distance_to_leave(z, ray.origin.z, ray.direction.z);
        const float left = std::min(across_x, across_z);
        const float lowest = std::min(ray.at(entered).y, ray.at(std::min(left, ray.length)).y) - margin;
        visit_square(x, z, lowest, [&](const movement::Surface& surface) { found |= visit(surface); });
        if (across_x < across_z) {
            x += ray.direction.x > 0.0f ? 1 : -1;
        } else {
            z += ray.direction.z > 0.0f ? 1 : -1;
        }
        entered = left;
    }
}

}  // namespace swathe::physics
