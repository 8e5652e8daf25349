#pragma once

#include "game/enemies/enemy.hpp"
#include "game/tuning.hpp"

namespace swathe::render {

// The warning of a blow, and the sign of a hit.
struct Heat {
    float lamps = 1.0f;  // how brightly they burn
    float body = 0.0f;
};

// `seconds` are those since its clip began.
[[nodiscard]] Heat heat_of(const game::Enemy& enemy, float seconds, const game::Tuning& tuning);

}  // namespace swathe::render
