#pragma once

#include "game/enemies/horde.hpp"

namespace swathe::game {

// Where enemies can be put in this tick.
struct Ground {
    const crowd::WalkField& field;
    const physics::World& world;
    Horde& horde;
    glm::vec3 player;  // the feet
    Events& events;
    float yaw = 0.0f;          // degrees, of the player's view
    glm::vec3 velocity{0.0f};  // m/s, the player's
    bool has_streets = false;  // unlike the arena, where the way is seldom much longer than the straight line
    std::optional<float> front;  // degrees about the view that packs should come from, in VR

    [[nodiscard]] crowd::Arrow way_from(crowd::CellId cell) const {
        return horde.flow().way_from(field, cell);
    }
    [[nodiscard]] bool is_home(crowd::CellId cell) const { return horde.flow().is_home(field, cell); }
    // Whether the player could not see someone standing there, whichever way they turned.
    [[nodiscard]] bool is_hidden(glm::vec3 feet) const;
    [[nodiscard]] bool is_hidden(glm::vec3 centre, float radius) const;
};

}  // namespace swathe::game
