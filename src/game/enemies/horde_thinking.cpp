// The enemies' state machine.

#include "game/enemies/horde.hpp"
#include "game/player.hpp"
#include "level/level.hpp"

namespace swathe::game {
namespace {

using mesh::Motion;

constexpr float rounding = 1e-3f;  // s, so that a clip of whole ticks ends on its tick
constexpr float chest = 1.1f;      // m above the feet

}  // namespace

void Horde::play(EnemyId id, Motion motion) {
    Enemy& enemy = enemies_[id];
    enemy.left_frame = stance(crowd_.row_of(id)).frame;
    enemy.motion = motion;
    enemy.since = clock_;
}

void Horde::enter(EnemyId id, EnemyState state) {
    constexpr std::array motions{Motion::spawn,  Motion::idle,    Motion::wind_up,
                                 Motion::strike, Motion::stagger, Motion::die};
    constexpr std::array crawling{Motion::crawl,        Motion::crawl, Motion::crawl_wind_up,
                                  Motion::crawl_strike, Motion::crawl, Motion::crawl};
    Enemy& enemy = enemies_[id];
    if (state == EnemyState::wind_up) {
        strikers_.push_back(id);
    } else if (state != EnemyState::strike) {
        std::erase(strikers_, id);
    }
    play(id, (enemy.crawls() ? crawling : motions)[static_cast<std::size_t>(state)]);
    enemy.state = state;
    enemy.blow_struck = false;
    crowd_.set_speed(id, state == EnemyState::chase ? enemy.speed : 0.0f);
}

void Horde::think(EnemyId id, const level::Level& level, const Player& player, Events& events) {
    const Enemy& enemy = enemies_[id];
    const float age = static_cast<float>(clock_ - enemy.since) + rounding;
    switch (enemy.state) {
        case EnemyState::chase: chase(id, level, player, events); break;
        case EnemyState::wind_up: break;  // land_blows() times it
        case EnemyState::spawn:
        case EnemyState::strike:
        case EnemyState::stagger:
            if (age >= species_.seconds_of(enemy.motion)) enter(id, EnemyState::chase);
            break;
        case EnemyState::die:
            if (age >= species_.seconds_of(enemy.motion)) burst(id, glm::vec3(0.0f), Killer::time, events);
            break;
    }
}

void Horde::chase(EnemyId id, const level::Level& level, const Player& player, Events& events) {
    const std::size_t row = crowd_.row_of(id);
    const glm::vec3 feet = crowd_.agents().position(row);
    const bool may_strike = player.alive() && std::ssize(strikers_) < tuning_.husk.strikers;
    // Someone in the air overhead is on the way down.
    glm::vec3 offset = player.position() - feet;
    if (player.motion().mode == movement::Mode::air && offset.y > 0.0f) offset.y = 0.0f;
    if (may_strike && length_squared(offset) <= square(tuning_.husk.attack_range) &&
        level.world().is_clear(feet + up * chest, player.position() + up * chest)) {
        enter(id, EnemyState::wind_up);
        events.emplace_back(EnemyWoundUp{feet});
        return;
    }
    if (enemies_[id].crawls()) return;
    // Two thresholds, so that a shuffling queue does not flicker between clips.
    const bool was_running = enemies_[id].motion == Motion::run;
    const bool running = crowd_.agents().pace[row] > (was_running ? 0.35f : 0.9f);
    if (running != was_running) play(id, running ? Motion::run : Motion::idle);
}

// A wound-up husk holds its blow for a player who is hopping out of reach above it.
void Horde::release_blow(EnemyId id, const Player& player) {
    constexpr float longest_hold = 2.5f;  // s
    const HuskTuning& husk = tuning_.husk;
    const std::size_t row = crowd_.row_of(id);
    const float held = static_cast<float>(clock_ - enemies_[id].since) + rounding - husk.wind_up_seconds;
    const glm::vec3 offset = player.position() + player.motion().velocity * species_.body.strike_seconds -
                             crowd_.agents().position(row);
    const bool overhead = offset.y > husk.claw_height + 0.5f * husk.claw_radius &&
                          glm::length(horizontal(offset)) < husk.attack_range;
    if (held < 0.0f || (overhead && held < longest_hold)) return;
    enter(id, EnemyState::strike);
    crowd_.knock(id, crowd_.agents().heading(row) * husk.lunge);
}

// Thinking is too coarse for this: a blow lands on the very tick of its clip's strike frame.
void Horde::land_blows(const level::Level& level, Player& player, Events& events) {
    const HuskTuning& husk = tuning_.husk;
    for (const EnemyId id : strikers_) {
        Enemy& enemy = enemies_[id];
        if (enemy.state == EnemyState::wind_up) release_blow(id, player);
        const float age = static_cast<float>(clock_ - enemy.since) + rounding;
        if (enemy.state != EnemyState::strike || enemy.blow_struck || age < species_.body.strike_seconds)
            continue;
        enemy.blow_struck = true;
        const Stance body = stance(crowd_.row_of(id));
        const Capsule target = player.capsule();
        const float height = std::min(std::max(target.a.y - body.position.y, chest), husk.claw_height);
        const glm::vec3 claw = body.position + up * height + body.heading * husk.claw_reach;
        const glm::vec3 nearest = closest_on_segment(claw, target.a, target.b);
        const bool landed = glm::distance(claw, nearest) <= husk.claw_radius + target.radius &&
                            level.world().is_clear(body.position + up * chest, nearest);
        events.emplace_back(EnemyStruck{body.position, landed});
        if (landed) player.hurt(husk.damage, body.position, events);
    }
}

void Horde::burn_out() {
    for (EnemyId id = 0; id < ids_used_; ++id) {
        if (enemies_[id].health > 0.0f && enemies_[id].state != EnemyState::die) enter(id, EnemyState::die);
    }
}

}  // namespace swathe::game
