#pragma once

#include "city/ground/mosaic.hpp"
#include "city/ground/survey.hpp"

namespace swathe::city::ground {

inline constexpr float crossing_width = 3.4f;  // m along the road

struct Crossing {
    glm::vec2 at, along;
    float span = 0.0f;  // m from kerb to kerb
    const Profile* road = nullptr;
};
// Nothing for a knot that has none, or is on a bridge.
[[nodiscard]] std::optional<Crossing> crossing_at(const Survey& survey, std::uint32_t knot);

// All that covers the ground, from the bottom up.
[[nodiscard]] std::vector<Layer> layers_of(const Survey& survey);

}  // namespace swathe::city::ground
