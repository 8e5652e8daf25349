#pragma once

#include <optional>

#include "core/math.hpp"
#include "game/weapons/kind.hpp"

namespace swathe::game {

enum class Stunt : std::uint8_t { none, jump, slide, dash, slam };

// What the bot has made up its mind to do. It is all that its hands and legs know of the enemies.
struct Intent {
    std::optional<glm::vec3> aim;
    glm::vec3 aim_velocity{0.0f};   // m/s
    std::optional<glm::vec3> mark;  // in VR: one for the gun, while the blade is busy
    WeaponKind weapon = WeaponKind::rifle;
    bool attack = false;
    bool blast = false;  // in place of the beam
    std::optional<glm::vec3> goal;
    Stunt stunt = Stunt::none;
    glm::vec3 dash_way{0.0f};
};

}  // namespace swathe::game
