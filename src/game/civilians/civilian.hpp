#pragma once

#include <cstdint>

#include "core/math.hpp"

namespace swathe::game {

// A townsperson, as the rest of the program sees one. Nothing hurts them.
struct Civilian {
    enum class State : std::uint8_t { walk, wait, flee };
    static constexpr float radius = 0.3f;  // m

    glm::vec3 position{0.0f};
    glm::vec3 velocity{0.0f};              // m/s over the last tick
    glm::vec3 heading{0.0f, 0.0f, -1.0f};  // level, and of unit length
    float travelled = 0.0f;                // m, which the gait follows
    std::uint32_t looks = 0;               // random bits that choose a build, colours and a gait
    State state = State::wait;
};

}  // namespace swathe::game
