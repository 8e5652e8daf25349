#pragma once

#include "game/enemies/species.hpp"

namespace swathe::view {

// How many times taller than a husk a kind is. Its sparks and smoke are that much larger.
[[nodiscard]] inline float stature_of(game::EnemyKind kind) {
    constexpr float husk_height = 1.75f;  // m
    return kind == game::EnemyKind::husk ? 1.0f : game::built_in(kind).body.height / husk_height;
}

}  // namespace swathe::view
