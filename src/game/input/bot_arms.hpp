#pragma once

#include <optional>

#include "core/random.hpp"
#include "game/vr/tracking.hpp"

namespace swathe::game {

// The bot's head and hands in VR, with a person's reach and speed. It stands in the middle of its room, and
// faces along -Z.
class BotArms {
public:
    // Places are in the room.
    struct Wish {
        std::optional<glm::vec3> cut, shoot;
        bool strike = false;  // what it would cut is about to be in reach
    };

    explicit BotArms(std::uint64_t seed) : random_(seed, "arms") {}

    // Call it once for each tick.
    [[nodiscard]] const Tracking& move(const Wish& wish);

private:
    void swing(const Wish& wish);
    void point_the_gun(const Wish& wish, glm::vec3 lean);

    Random random_;
    Tracking pose_;
    float pitch_ = 0.0f;                // degrees, of the middle of a stroke
    float tilt_ = 0.0f, slant_ = 0.0f;  // degrees that a stroke's plane is rolled by, and will be
    float side_ = 1.0f;                 // that it strikes from: 1 for the right
    float raised_ = 0.0f;               // from 0 at ease to 1 ready to strike
    int ticks_ = 0;                     // into a stroke and its rest; 0 between them
};

}  // namespace swathe::game
