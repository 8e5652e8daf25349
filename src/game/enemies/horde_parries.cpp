// How the horde meets a player in VR, who can block a blow but cannot see behind.

#include "core/time.hpp"
#include "game/enemies/horde.hpp"
#include "game/player.hpp"

namespace swathe::game {

// A blow comes at the face or at the chest, and a blade across either line turns it.
bool Horde::is_parried(EnemyId id, glm::vec3 from, const Fray& fray) {
    constexpr float arms_length = 0.45f;  // m from the player; nearer in, the lines from all sides meet
    if (!guard_) return false;
    // One that is held still must be right in the way, or merely standing at ease would be a guard.
    constexpr float deliberate = 1.5f;  // m/s
    const float reach =
        tuning_.vr.parry_reach * (guard_->longest_way() > deliberate * tick_seconds ? 1.0f : 0.5f);
    const glm::vec3 eye = fray.player.eye().position;
    for (const glm::vec3 aim : {eye, eye - up * arms_length}) {
        const auto touch = guard_->first_touch({from, move_toward(aim, from, arms_length), reach});
        if (!touch) continue;
        fray.events.emplace_back(Parried{touch->point, enemies_[id].kind});
        stagger(id, normalize_or(horizontal(from - eye), glm::vec3(0.0f)));
        return true;
    }
    return false;
}

// Those who are out of sight share one turn. Asking takes it.
bool Horde::may_attack_from(glm::vec3 feet, const Player& player) {
    if (!player.tracking()) return true;
    const float bearing = wrap_degrees(yaw_of(feet - player.position()) - player.yaw());
    if (std::abs(bearing) <= 0.5f * tuning_.vr.front) return true;
    if (clock_ < next_ambush_) return false;
    next_ambush_ = clock_ + static_cast<double>(tuning_.vr.ambush_seconds);
    return true;
}

}  // namespace swathe::game
