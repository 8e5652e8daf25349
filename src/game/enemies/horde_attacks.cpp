// How each kind attacks. All wind up first, and only a few of a kind at once.

#include "game/enemies/horde.hpp"
#include "game/player.hpp"
#include "level/level.hpp"

namespace swathe::game {
namespace {

constexpr float chest = 1.1f;         // m above the feet
constexpr float leaper_claws = 1.1f;  // m ahead of its middle, in flight

bool is_within(const Capsule& body, glm::vec3 point, float reach) {
    return glm::distance(point, closest_on_segment(point, body.a, body.b)) <= reach + body.radius;
}

}  // namespace

bool Horde::try_attack(EnemyId id, const Fray& fray) {
    const Enemy& enemy = enemies_[id];
    const EnemyKind kind = enemy.fights_as();
    const KindTuning& tuning = tuning_.of(kind);
    const glm::vec3 feet = feet_of(id);
    // Someone in the air overhead is on the way down.
    glm::vec3 offset = fray.player.position() - feet;
    if (fray.player.motion().mode == movement::Mode::air && offset.y > 0.0f && kind == EnemyKind::husk)
        offset.y = 0.0f;
    if (length_squared(offset) > square(tuning.attack_range)) return false;

    const auto alike = [&](EnemyId other) { return enemies_[other].fights_as() == kind; };
    const bool needs_a_floor = kind == EnemyKind::leaper && fray.level.navigation() == nullptr;
    if (!fray.player.alive() || static_cast<float>(clock_) < enemy.rested_at || needs_a_floor ||
        std::ranges::count_if(strikers_, alike) >= tuning.strikers ||
        !fray.level.world().is_clear(feet + up * chest, fray.player.position() + up * chest) ||
        !may_attack_from(feet, fray.player))
        return false;
    enter(id, EnemyState::wind_up);
    const float radius = kind == EnemyKind::brute    ? tuning_.brute.pound_radius
                         : kind == EnemyKind::bomber ? tuning_.bomber.blast_radius
                                                     : 0.0f;
    fray.events.emplace_back(EnemyWoundUp{feet, kind, tuning.wind_up_seconds, radius, id});
    return true;
}

// Thinking is too coarse for this: a blow lands on the very tick of its clip's strike frame.
void Horde::press_attacks(const Fray& fray) {
    victims_.assign(strikers_.begin(), strikers_.end());  // a bomber leaves the list as it goes off
    for (const EnemyId id : victims_) {
        Enemy& enemy = enemies_[id];
        if (enemy.state == EnemyState::wind_up) release(id, fray);
        const EnemyKind kind = enemy.fights_as();
        if (enemy.state != EnemyState::strike || enemy.blow_struck || kind == EnemyKind::leaper ||
            age_of(enemy) < species(enemy.kind).body.strike_seconds)
            continue;
        enemy.blow_struck = true;
        if (kind == EnemyKind::caster) {
            bolts_.fire(species(kind).ember(stance(crowd_.row_of(id))), fray.player, fray.events);
        } else if (kind == EnemyKind::brute) {
            pound(id, fray);
        } else {
            claw(id, fray);
        }
    }
    std::erase_if(leaps_, [&](const Leap& leap) { return !fly(leap, fray); });
}

void Horde::release(EnemyId id, const Fray& fray) {
    constexpr float longest_hold = 2.5f;  // s
    const HuskTuning& husk = tuning_.husk;
    Enemy& enemy = enemies_[id];
    const EnemyKind kind = enemy.fights_as();
    const float held = age_of(enemy) - tuning_.of(kind).wind_up_seconds;
    if (held < 0.0f) return;
    if (kind == EnemyKind::bomber)
        return burst(id, {.cause = Cause::chain, .blow = up, .by_player = false}, fray.events);

    const float until_the_blow = species(enemy.kind).body.strike_seconds;
    const glm::vec3 drift = fray.player.motion().velocity * until_the_blow;
    const glm::vec3 offset = fray.player.position() + drift - feet_of(id);
    // A husk holds its blow for a player who is hopping out of reach above it.
    const bool overhead = offset.y > husk.claw_height + 0.5f * husk.claw_radius &&
                          glm::length(horizontal(offset)) < husk.attack_range;
    if (kind == EnemyKind::husk && overhead && held < longest_hold) return;

    enter(id, EnemyState::strike);
    enemy.rested_at = static_cast<float>(clock_) + species(enemy.kind).seconds_of(enemy.motion) +
                      tuning_.of(kind).rest_seconds;
    if (kind == EnemyKind::husk) crowd_.knock(id, crowd_.agents().heading(crowd_.row_of(id)) * husk.lunge);
    if (kind != EnemyKind::leaper) return;
    const glm::vec3 aim = fray.player.position() + horizontal(drift) * tuning_.leaper.lead;
    // Its claws get there, and not its body, which would pass through the player's eye.
    const glm::vec3 short_of_it = move_toward(aim, {feet_of(id).x, aim.y, feet_of(id).z}, leaper_claws);
    leaps_.push_back(
        {id, feet_of(id), move_toward(feet_of(id), short_of_it, 1.2f * tuning_.leaper.attack_range)});
    fray.events.emplace_back(EnemyLeapt{leaps_.back().from, leaps_.back().to, until_the_blow, id});
}

void Horde::claw(EnemyId id, const Fray& fray) {
    const HuskTuning& husk = tuning_.husk;
    const Stance body = stance(crowd_.row_of(id));
    const Capsule target = fray.player.capsule();
    const float height = std::min(std::max(target.a.y - body.position.y, chest), husk.claw_height);
    const glm::vec3 claw = body.position + up * height + body.heading * husk.claw_reach;
    const bool landed = is_within(target, claw, husk.claw_radius) &&
                        fray.level.world().is_clear(body.position + up * chest,
                                                    closest_on_segment(claw, target.a, target.b)) &&
                        !is_parried(id, body.position + up * height, fray);
    fray.events.emplace_back(EnemyStruck{body.position, landed});
    if (landed) fray.player.hurt(husk.damage, body.position, fray.events);
}

void Horde::pound(EnemyId id, const Fray& fray) {
    constexpr float wave_height = 1.0f;  // m
    const BruteTuning& brute = tuning_.brute;
    const glm::vec3 feet = feet_of(id);
    const glm::vec3 offset = fray.player.position() - feet;
    const bool landed = glm::length(horizontal(offset)) <= brute.pound_radius &&
                        std::abs(offset.y) <= wave_height &&
                        fray.level.world().is_clear(feet + up * chest, fray.player.position() + up * chest);
    fray.events.emplace_back(GroundPounded{feet, brute.pound_radius, EnemyKind::brute});
    fray.events.emplace_back(EnemyStruck{feet, landed, EnemyKind::brute});
    shove(feet, brute.pound_radius, 0.5f * brute.pound_throw);
    if (!landed || !fray.player.alive()) return;
    fray.player.hurt(brute.damage, feet, fray.events);
    fray.player.toss(throw_of(ray_between(feet, fray.player.position()), brute.pound_throw), fray.events);
}

// Returns whether it is still in the air. The crowd takes over from wherever the leap ends.
bool Horde::fly(const Leap& leap, const Fray& fray) {
    Enemy& enemy = enemies_[leap.id];
    if (enemy.health <= 0.0f || enemy.state != EnemyState::strike) return false;
    const float along = saturate(age_of(enemy) / species(enemy.kind).body.strike_seconds);
    // It goes higher for a ledge, so as to clear the lip.
    const float arc = tuning_.leaper.arc + 0.3f * std::abs(leap.to.y - leap.from.y);
    const glm::vec3 next = glm::mix(leap.from, leap.to, along) + up * (4.0f * arc * along * (1.0f - along));
    const std::size_t row = crowd_.row_of(leap.id);
    const glm::vec3 heading = normalize_or(horizontal(leap.to - leap.from), crowd_.agents().heading(row));
    const nav::Navigation* navigation = fray.level.navigation();
    const bool moved =
        navigation != nullptr &&
        fray.level.world().is_clear(crowd_.agents().last_position(row) + up * chest, next + up * chest) &&
        crowd_.place(navigation->field, leap.id, next + up * 0.01f, heading);
    const bool arrived = is_within(fray.player.capsule(), middle_of(leap.id) + heading * leaper_claws,
                                   tuning_.leaper.claw_radius);
    if (moved && !arrived && along < 1.0f) return true;
    enemy.blow_struck = true;
    const bool landed = arrived && !is_parried(leap.id, middle_of(leap.id), fray);
    fray.events.emplace_back(EnemyStruck{feet_of(leap.id), landed, EnemyKind::leaper});
    if (landed) fray.player.hurt(tuning_.leaper.damage, leap.from, fray.events);
    return false;
}

}  // namespace swathe::game
