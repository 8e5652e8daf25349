#pragma once

#include "debris/casings.hpp"
#include "game/pickups.hpp"

// How casings and pickups appear in one frame. It all follows from their state, so nothing is kept.
namespace swathe::render {

struct PropLook {
    Transform pose;
    float scale = 1.0f;
    glm::vec3 stretch{0.0f};  // the way that it is drawn out, times the share by which it is
    float lamps = 1.0f;
};

// `lag` is the share of the last tick to look back by, and `step` is that tick's length in seconds.
[[nodiscard]] PropLook look_of(const debris::Casing& casing, float lag, float step);
// `slot` is its place in the pool, which keeps it out of step with its neighbours.
[[nodiscard]] PropLook look_of(const game::Pickup& pickup, std::size_t slot, float lag, float step);

}  // namespace swathe::render
