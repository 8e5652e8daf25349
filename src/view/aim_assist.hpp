#pragma once

#include <glm/vec2.hpp>
#include <optional>

#include "game/enemies/enemy.hpp"

namespace swathe::game {
class Horde;
class Player;
}  // namespace swathe::game

namespace swathe::physics {
class World;
}

// Help for a thumb. It changes only the look that goes into a command, so the rules and replays know nothing
// of it. Angles are in degrees, and turns are rightward and upward.
namespace swathe::view {

// An enemy near the crosshair.
struct AimMark {
    game::EnemyId id = 0;
    glm::vec3 direction{0.0f};  // from the eye
    float zone = 0.0f;          // the angle from there at which the help has faded to nothing
    glm::vec2 drift{0.0f};      // the turn that keeps up with it for a second of ticks
    float weight = 0.0f;        // 1 for a threat, and less for fodder
};

// The one in sight that the player most likely means, after a tick. `last` is kept unless another is clearly
// better. It looks only at a strip of the crowd along the line of sight.
[[nodiscard]] std::optional<AimMark> choose_mark(const game::Horde& horde, const game::Player& player,
                                                 const physics::World& world,
                                                 const std::optional<AimMark>& last);

// What the thumbs ask for in one frame.
struct Steering {
    glm::vec2 look{0.0f};  // yaw and pitch
    glm::vec2 turn{0.0f};
    float tilt = 0.0f;      // of the look stick, from 0 to 1
    float strafing = 0.0f;  // the tilt of the other, while a trigger is held
    float seconds = 0.0f;   // of ticks
};

// The turn, slowed over the mark and carried some way along with it. It never draws the view toward the mark,
// and never moves it for idle thumbs.
[[nodiscard]] glm::vec2 assisted_turn(const Steering& steering, const AimMark& mark, float strength);

}  // namespace swathe::view
