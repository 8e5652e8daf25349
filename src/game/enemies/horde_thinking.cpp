// The enemies' state machine.

#include "game/enemies/horde.hpp"
#include "game/player.hpp"
#include "level/level.hpp"

namespace swathe::game {

using mesh::Motion;

float Horde::age_of(const Enemy& enemy) const {
    constexpr float rounding = 1e-3f;  // s, so that a clip of whole ticks ends on its tick
    return static_cast<float>(clock_ - enemy.since) + rounding;
}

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
    naps_[id] = 0;
    crowd_.set_speed(id, state == EnemyState::chase ? enemy.speed : 0.0f);
}

void Horde::think(EnemyId id, const Fray& fray) {
    const Enemy& enemy = enemies_[id];
    if (enemy.state == EnemyState::chase) return chase(id, fray);
    // press_attacks() times a wind-up.
    if (enemy.state == EnemyState::wind_up || age_of(enemy) < species(enemy.kind).seconds_of(enemy.motion))
        return;
    if (enemy.state == EnemyState::die)
        return burst(id, {.cause = Cause::burn_out, .by_player = false}, fray.events);
    enter(id, EnemyState::chase);
}

// A caster stands off. A brute and a leaper are longer in the arm than the crowd's own distance allows for.
bool Horde::is_near_enough(EnemyId id, const Fray& fray) const {
    // In VR they come up to the blade.
    const float arms_length = fray.player.tracking() ? std::min(tuning_.blade.reach, 2.8f) : 2.8f;  // m
    const EnemyKind kind = enemies_[id].fights_as();
    const glm::vec3 eye = fray.player.eye().position;
    const bool near = kind == EnemyKind::caster
                          ? glm::distance(middle_of(id), eye) < tuning_.caster.stand_off
                          : glm::distance(feet_of(id), fray.player.position()) < arms_length;
    return kind != EnemyKind::bomber && near && fray.level.world().is_clear(middle_of(id), eye);
}

// The crowd gives all one width, so a wider one makes its own room, and twice as much from another like it.
void Horde::make_room(EnemyId brute) {
    const glm::vec3 feet = feet_of(brute);
    const float girth = tuning_.brute.girth;
    crowd_.for_each_near(feet, 2.0f * girth, [&](std::size_t row) {
        const glm::vec3 offset = crowd_.agents().position(row) - feet;
        const EnemyId other = crowd_.agents().id[row];
        if (length_squared(offset) <= square(enemies_[other].kind == EnemyKind::brute ? 2.0f * girth : girth))
            crowd_.knock(other, normalize_or(horizontal(offset), glm::vec3(0.0f)) * tuning_.husk.burst_knock);
    });
}

void Horde::chase(EnemyId id, const Fray& fray) {
    if (try_attack(id, fray)) return;
    const Enemy& enemy = enemies_[id];
    if (enemy.fights_as() != EnemyKind::husk)
        crowd_.set_speed(id, is_near_enough(id, fray) ? 0.0f : enemy.speed);
    if (enemy.kind == EnemyKind::brute) make_room(id);
    if (!enemy.crawls()) choose_gait(id);

    // Far off it has only its gait to choose. It wakes before the fastest player could be in its range.
    constexpr float out_of_mind = 30.0f;  // m beyond that range
    constexpr float closing = 7.0f;       // m between two thoughts
    // Each has its own turn in every second, or all the furthest would wake together.
    const auto longest_nap = static_cast<float>(9 - (ticks_ + id) / ticks_per_thought % 10);  // thoughts
    const float gap = glm::distance(feet_of(id), fray.player.position()) -
                      tuning_.of(enemy.kind).attack_range - out_of_mind;
    if (!enemy.armoured())
        naps_[id] = static_cast<std::uint8_t>(std::clamp(gap / closing, 0.0f, longest_nap));
}

void Horde::choose_gait(EnemyId id) {
    const std::size_t row = crowd_.row_of(id);
    const Motion was = enemies_[id].motion;
    // Two thresholds, so that a shuffling queue does not flicker between clips.
    const bool running = crowd_.agents().pace[row] > (was == Motion::run ? 0.35f : 0.9f);
    const Motion gait = crowd_.agents().climbs(row) ? Motion::climb : running ? Motion::run : Motion::idle;
    if (gait != was) play(id, gait);
}

int Horde::burn_out() {
    int count = 0;
    for (EnemyId id = 0; id < ids_used_; ++id) {
        const Enemy& enemy = enemies_[id];
        if (enemy.health <= 0.0f || enemy.state == EnemyState::die || enemy.kind == EnemyKind::giant)
            continue;
        enter(id, EnemyState::die);
        ++count;
    }
    return count;
}

}  // namespace swathe::game
