#pragma once

#include <optional>
#include <span>

#include "audio/hands.hpp"
#include "audio/standing.hpp"
#include "core/transform.hpp"
#include "debris/remnant.hpp"
#include "game/enemies/bolts.hpp"

namespace swathe::physics {
class World;
}

namespace swathe::audio {

// All that sounds follow besides the game's events.
struct Scene {
    Transform listener;                                // the eye's pose
    std::span<const float> enemy_x, enemy_y, enemy_z;  // m, at the feet of every live enemy
    std::span<const float> enemy_speed;                // m/s
    float time_scale = 1.0f;                           // how fast the world runs

    // What became of the dead in this tick.
    std::span<const std::uint32_t> fallen;  // the ids of those who were killed and did not burst
    std::span<const debris::FreshCut> cuts;
    std::span<const debris::Impact> impacts;
    std::span<const debris::Bounce> casings;

    std::optional<glm::vec3> beam_end;      // where the beam is on a surface
    const physics::World* world = nullptr;  // for the blade to meet, and for echoes
    std::span<const game::Bolt> bolts;
    Standing standing;
    std::optional<Hands> hands;
};

}  // namespace swathe::audio
