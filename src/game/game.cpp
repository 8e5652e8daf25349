#include "game/game.hpp"

#include <fmt/core.h>

#include <utility>

#include "core/error.hpp"
#include "core/time.hpp"
#include "game/weapons/rifle.hpp"

namespace swathe::game {
namespace {

int first_arena_size(const Setup& setup) {
    constexpr float shoulder_to_shoulder = 1.0f;  // husks for each square metre
    const int horde = setup.horde.value_or(0);
    if (setup.arena_size) return std::max(*setup.arena_size, arena_size_for(horde, shoulder_to_shoulder));
    return std::max(level::usual_arena, arena_size_for(horde, setup.tuning.waves.density));
}

// A start inside a block is lifted onto it.
glm::vec3 starting_place(const Setup& setup, const level::Level& level) {
    const glm::vec3 start = setup.start.value_or(glm::vec3(0.0f));
    const float radius = setup.tuning.movement.radius;
    const Bounds bounds = level.bounds();
    if (std::max(std::abs(start.x), std::abs(start.z)) > bounds.max.x || start.y > bounds.max.y) {
        throw InputError(
            "--start", fmt::format("{},{},{} is outside the arena", start.x, start.y, start.z),
            fmt::format("keep x and z within {} of 0, and y below {}", bounds.max.x, bounds.max.y));
    }
    const float reach = bounds.max.x - radius - 0.01f;
    const glm::vec3 inside{std::clamp(start.x, -reach, reach), start.y, std::clamp(start.z, -reach, reach)};
    return {inside.x, std::max(start.y, level.blocks().floor_under(inside)), inside.z};
}

}  // namespace

Game::Game(Setup setup, crowd::Workers& workers)
    : setup_(std::move(setup)),
      workers_(workers),
      level_(level::Blocks(setup_.seed, first_arena_size(setup_), setup_.tuning.arena), workers),
      player_(setup_.tuning, level_.world(), starting_place(setup_, level_), setup_.invulnerable),
      horde_(setup_.horde.value_or(setup_.tuning.waves.most_alive), setup_.tuning, setup_.seed),
      waves_(setup_.tuning.waves, setup_.seed),
      replacements_(setup_.tuning.waves, setup_.seed),
      weapon_(std::make_unique<Rifle>(setup_.tuning.rifle, setup_.seed)) {
    events_.reserve(1024);
    const crowd::WalkField& field = level_.navigation()->field;
    horde_.adopt(field, player_.position(), true);
    for (int placed = 0; placed < setup_.horde.value_or(0); ++placed) {
        replacements_.scatter({field, horde_, player_.position(), events_}, true);
    }
}

void Game::tick(const Command& command) {
    const float seconds = tick_seconds;
    const Command obeyed =
        player_.alive() ? command : Command{.yaw = player_.yaw(), .pitch = player_.pitch()};
    const Controls pressed = obeyed.held.without(held_);
    const Controls released = held_.without(obeyed.held);
    held_ = obeyed.held;
    events_.clear();
    ++ticks_;

    if (pressed.has(Control::reshape)) start_reshape(0);
    move_blocks(seconds);
    const float radius = setup_.tuning.movement.radius;
    const int in_the_way =
        horde_.count_touching(player_.position() + Player::wish_of(obeyed) * radius, radius);
    player_.step(obeyed, pressed, in_the_way, level_.world(), seconds, events_);
    // Weapons go before the horde moves, so a bullet meets enemies where the player saw them.
    use_weapon(pressed, released, seconds);
    bring_enemies(seconds);
    horde_.step(level_, player_, seconds, workers_, events_);
    reward();
}

void Game::start_reshape(int size) {
    if (level_.navigation() == nullptr) return;
    level_.reshape(size);
    events_.emplace_back(BlocksSinking{level_.blocks().seconds_left()});
}

void Game::move_blocks(float seconds) {
    const level::Change change = level_.step(seconds, workers_);
    if (change == level::Change::started_rising)
        events_.emplace_back(BlocksRising{level_.blocks().seconds_left()});
    if (change == level::Change::settled) {
        events_.emplace_back(BlocksSettled{});
        horde_.adopt(level_.navigation()->field, player_.position(), false);
    }
}

void Game::use_weapon(Controls pressed, Controls released, float seconds) {
    if (pressed.has(Control::fire)) weapon_->start_fire();
    if (released.has(Control::fire)) weapon_->stop_fire();
    if (pressed.has(Control::alt)) weapon_->start_alt_fire();
    if (released.has(Control::alt)) weapon_->stop_alt_fire();
    if (pressed.has(Control::reload)) weapon_->reload();
    weapon_->step(player_.aim(), {level_.world(), horde_, events_}, seconds);
}

void Game::bring_enemies(float seconds) {
    if (level_.navigation() == nullptr || !player_.alive()) return;
    const Ground ground{level_.navigation()->field, horde_, player_.position(), events_};
    if (setup_.horde) {
        while (std::cmp_less(horde_.size(), *setup_.horde) && replacements_.scatter(ground, false)) {
        }
    } else if (waves_.step(ground, level_.blocks().layout().size(), seconds)) {
        start_reshape(setup_.arena_size.value_or(waves_.next_arena_size()));
    }
}

void Game::reward() {
    const ScoreTuning& points = setup_.tuning.score;
    const std::int64_t before = score_;
    bool cleared = false;
    for (const Event& event : events_) {
        cleared = cleared || std::holds_alternative<WaveCleared>(event);
        const auto* hit = std::get_if<EnemyHit>(&event);
        if (hit == nullptr || !hit->fatal) continue;
        ++kills_;
        score_ += hit->head ? points.head_kill : points.kill;
    }
    if (cleared) {
        score_ += std::int64_t{points.wave} * wave();
        player_.heal(setup_.tuning.waves.heal, events_);
    }
    if (score_ != before) events_.emplace_back(ScoreChanged{score_});
}

std::uint64_t Game::state_hash() const {
    Hasher hasher;
    hasher.add(static_cast<std::uint64_t>(ticks_), static_cast<std::uint64_t>(kills_),
               static_cast<std::uint64_t>(score_), held_.bits());
    const level::Blocks& blocks = level_.blocks();
    blocks.layout().for_each_place(
        [&](level::Place at) { hasher.add(blocks.pose(at).height, blocks.pose(at).ramp_rise); });
    player_.hash(hasher);
    weapon_->hash(hasher);
    waves_.hash(hasher);
    horde_.hash(hasher);
    return hasher.value();
}

}  // namespace swathe::game
