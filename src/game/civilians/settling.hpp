#pragma once

#include "game/civilians/planner.hpp"
#include "game/setup.hpp"
#include "level/level.hpp"

namespace swathe::game::townsfolk {

// Makes a level's people, and puts each part of the way through a trip. The planners are one for each thread.
[[nodiscard]] People settle(const Setup& setup, const level::Level& level, glm::vec3 player,
                            const Destinations& destinations, std::span<Planner> planners,
                            crowd::Workers& workers);

// Stands a person on the navmesh as near the point as it can. Fails if there is none near.
bool put_down(const Person& person, glm::vec3 point, const Walkway& walkway);

}  // namespace swathe::game::townsfolk
