#include "render/horde/heat.hpp"

namespace swathe::render {
namespace {

// Five flashes, each sooner and hotter than the last, and the blast comes at the top of the fifth.
Heat burning_fuse(float progress) {
    const float flash = 0.5f - 0.5f * std::cos(2.0f * pi * progress * (1.5f + 3.0f * progress));
    return {1.0f + 5.0f * flash, (0.6f + 2.4f * progress) * flash};
}

}  // namespace

Heat heat_of(const game::Enemy& enemy, float seconds, const game::Tuning& tuning) {
    switch (enemy.state) {
        case game::EnemyState::spawn: return {1.5f, 3.0f * square(saturate(1.0f - seconds / 0.8f))};
        case game::EnemyState::wind_up: {
            const float progress = saturate(seconds / tuning.of(enemy.fights_as()).wind_up_seconds);
            if (enemy.kind == game::EnemyKind::bomber) return burning_fuse(progress);
            return {1.0f + 3.0f * progress, 0.45f * progress};
        }
        case game::EnemyState::strike: {
            const float left = saturate(1.0f - seconds * 3.0f);
            return {1.0f + 3.0f * left, 0.45f * left};
        }
        case game::EnemyState::stagger: return {1.0f, 2.0f * square(saturate(1.0f - seconds * 4.0f))};
        case game::EnemyState::die: return {2.0f, 4.0f * seconds};
        case game::EnemyState::chase: break;
    }
    return {};
}

}  // namespace swathe::render
