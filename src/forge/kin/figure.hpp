#pragma once

#include <functional>

#include "forge/kin/stance.hpp"
#include "forge/shape/keys.hpp"

namespace swathe::forge::kin {

using Keys = std::vector<Key<Stance>>;

// A clip that repeats. The phase runs from 0 to 1.
struct Cycle {
    float seconds = 0.0f;
    std::function<Stance(float phase)> stance_at;
};

// How a figure lies when it crawls.
struct Sprawl {
    glm::vec3 hips{0.0f, 0.25f, -0.45f};
    float lean = 62.0f;
    glm::vec3 wrist{0.5f, 0.255f, 0.4f};  // half way through a pull
    glm::vec3 ball{0.23f, 0.1f, -1.49f};  // of a trailing foot
    std::array<Extra, most_extras> extras;
};

// What the shared clips need to know of a kind. The defaults are the husk's, for which they were made.
struct Figure {
    Rig rig;
    Stance rest;  // which every standing clip starts or ends on
    Scale scale;
    Sprawl sprawl;
    float burial = 2.62f;  // m that it must sink to be hidden with its arms up
};

// A sine that repeats at every whole number.
[[nodiscard]] inline float wave(float turns) {
    return std::sin(2.0f * pi * turns);
}

}  // namespace swathe::forge::kin
