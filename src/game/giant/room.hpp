#pragma once

#include <optional>

#include "crowd/flow.hpp"
#include "physics/world.hpp"

namespace swathe::game {

// Where in a level something as big as the giant fits.
struct GiantRoom {
    const crowd::WalkField& field;
    const crowd::Flow& flow;
    const physics::World& world;

    // The floor near that height, if it is level, wide, and clear for the whole of the body.
    [[nodiscard]] std::optional<glm::vec3> footing(glm::vec3 near) const;
    // A footing from which the player can be reached, as near as can be to that distance ahead of them.
    // A cramped level may have none.
    [[nodiscard]] std::optional<glm::vec3> place_to_rise(glm::vec3 player, float yaw, float distance) const;
    // The way that the horde would go to the player.
    [[nodiscard]] glm::vec3 way_to(glm::vec3 player, glm::vec3 feet) const;
    // The nearest to `wanted` that has room for a few steps.
    [[nodiscard]] std::optional<glm::vec3> open_way(glm::vec3 feet, glm::vec3 wanted,
                                                    glm::vec3 heading) const;
};

}  // namespace swathe::game
