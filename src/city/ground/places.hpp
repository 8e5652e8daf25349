#pragma once

#include "city/ground/survey.hpp"

namespace swathe::city::ground {

// At junctions, along footways and pavements, and at those of the `open` spots that have room.
[[nodiscard]] std::vector<glm::vec3> find_meeting_places(const Survey& survey,
                                                         std::span<const glm::vec2> open);

// Where the things stand that could spoil a view.
struct Clutter {
    geo::Line trees, lamps, barriers;
};
// Roomy, on the largest network of ways in play, near the origin, among buildings, and with a clear view to
// the north.
[[nodiscard]] std::optional<glm::vec3> find_spawn(const Survey& survey, std::span<const glm::vec2> open,
                                                  const Clutter& clutter);

}  // namespace swathe::city::ground
