#include "debris/outline.hpp"

#include <bit>
#include <cstdint>

namespace swathe::debris {
namespace {

struct Directions {
    std::array<float, Outline::point_count> x, y, z;
};

// A limb lies on its middle or on the rims of its ends, which the three rings at the equator find.
Directions make_directions() {
    constexpr std::array<std::pair<int, float>, 7> rings{
        {{1, 90.0f}, {4, 55.0f}, {7, 20.0f}, {8, 0.0f}, {7, -20.0f}, {4, -55.0f}, {1, -90.0f}}};
    Directions directions{};
    std::size_t index = 0;
    for (const auto& [count, pitch] : rings) {
        for (int i = 0; i < count; ++i, ++index) {
            const float turns =
                (static_cast<float>(i) + (pitch < 0.0f ? 0.5f : 0.0f)) / static_cast<float>(count);
            const glm::vec3 direction = look_direction(360.0f * turns, pitch);
            directions.x.at(index) = direction.x;
            directions.y.at(index) = direction.y;
            directions.z.at(index) = direction.z;
        }
    }
    return directions;
}

// By masks and not a branch, so that the loop which calls it becomes vector instructions.
float pick(std::int32_t mask, float yes, float no) {
    return std::bit_cast<float>((mask & std::bit_cast<std::int32_t>(yes)) |
                                (~mask & std::bit_cast<std::int32_t>(no)));
}

}  // namespace

void Outline::add(glm::vec3 point) {
    static const Directions directions = make_directions();
    std::array<float, point_count> reaches{};
    int records = 0;
    for (std::size_t i = 0; i < point_count; ++i) {
        reaches[i] = point.x * directions.x[i] + point.y * directions.y[i] + point.z * directions.z[i];
        records += reaches[i] > reach_[i] ? 1 : 0;
    }
    if (records == 0) return;
    for (std::size_t i = 0; i < point_count; ++i) {
        const float reach = reaches[i];
        const std::int32_t further = -static_cast<std::int32_t>(reach > reach_[i]);
        reach_[i] = pick(further, reach, reach_[i]);
        x_[i] = pick(further, point.x, x_[i]);
        y_[i] = pick(further, point.y, y_[i]);
        z_[i] = pick(further, point.z, z_[i]);
    }
}

Outline Outline::scaled(float scale) const {
    Outline result = *this;
    for (auto* column : {&result.reach_, &result.x_, &result.y_, &result.z_}) {
        for (float& value : *column) value *= scale;
    }
    return result;
}

glm::vec3 Outline::centre() const {
    glm::vec3 sum{0.0f};
    for (std::size_t i = 0; i < point_count; ++i) sum += point(i);
    return sum / static_cast<float>(point_count);
}

glm::vec3 Outline::size() const {
    Bounds box;
    for (std::size_t i = 0; i < point_count; ++i) box.add(point(i));
    return box.max - box.min;
}

}  // namespace swathe::debris
