#include "game/game.hpp"

#include <fmt/core.h>

#include <utility>

#include "core/error.hpp"
#include "core/time.hpp"
#include "game/giant/giant.hpp"
#include "game/live_tuning.hpp"
#include "game/upgrades/catalogue.hpp"
#include "level/arena/shapes.hpp"

namespace swathe::game {
namespace {

int first_arena_size(const Setup& setup, const WaveTuning& waves) {
    constexpr float shoulder_to_shoulder = 1.0f;  // husks for each square metre
    const int horde = setup.horde.value_or(0);
    if (setup.arena_size) return std::max(*setup.arena_size, arena_size_for(horde, shoulder_to_shoulder));
    return std::max(level::usual_arena, setup.horde ? arena_size_for(horde, waves.density)
                                                    : arena_size_for_wave(waves, setup.first_wave));
}

Roster make_roster(const Setup& setup, crowd::Workers& workers) {
    const std::span<const EnemyKind> kinds =
        setup.horde || setup.is_a_race() ? std::span<const EnemyKind>(setup.kinds) : enemy_kinds;
    workers.for_each_range(kinds.size(), 1, [&](std::size_t index, std::size_t) {
        if (kinds[index] != EnemyKind::husk || !setup.enemy) static_cast<void>(built_in(kinds[index]));
    });
    return {setup.enemy ? *setup.enemy : husks(), kinds};
}

Tuning given_tuning(const Setup& setup) {
    if (!setup.vr) return setup.tuning;
    if (const auto idle = std::ranges::find_if_not(setup.upgrades, works_in_vr); idle != setup.upgrades.end())
        throw InputError("--upgrades", fmt::format("{} does nothing in VR", name_of(*idle)), "leave it out");
    return tuned_for_melee(setup.tuning);
}

Tuning first_tuning(const Tuning& given, Difficulty difficulty, const Ranks& ranks) {
    Tuning tuning{};
    retune(tuning, given, difficulty, 0, ranks);
    return tuning;
}

level::Level make_level(const Setup& setup, const WaveTuning& waves, crowd::Workers& workers) {
    if (setup.stage) return {setup.stage, workers};
    return {level::Blocks(setup.seed, first_arena_size(setup, waves), setup.tuning.arena), workers};
}

// A start inside a block, a hill or a building is lifted onto it.
glm::vec3 starting_place(const Setup& setup, const level::Level& level) {
    const glm::vec3 start = setup.start.value_or(level.start());
    if (!level.blocks()) return setup.start ? level.unburied(start) : start;
    const float radius = setup.tuning.movement.radius;
    Bounds bounds = level.bounds();
    bounds.max.y = level::barrier_height - 10.0f;
    if (std::max(std::abs(start.x), std::abs(start.z)) > bounds.max.x || start.y > bounds.max.y) {
        throw InputError(
            "--start", fmt::format("{},{},{} is outside the arena", start.x, start.y, start.z),
            fmt::format("keep x and z within {} of 0, and y below {}", bounds.max.x, bounds.max.y));
    }
    const float reach = bounds.max.x - radius - 0.01f;
    const glm::vec3 inside{std::clamp(start.x, -reach, reach), start.y, std::clamp(start.z, -reach, reach)};
    return {inside.x, std::max(start.y, level.blocks()->floor_under(inside)), inside.z};
}

Footholds footholds_of(const level::Level& level, const Horde& horde) {
    return {level.world(), horde.giant() != nullptr ? &horde.giant()->hulls() : nullptr};
}

}  // namespace

Game::Game(Setup setup, crowd::Workers& workers)
    : setup_(std::move(setup)),
      given_(given_tuning(setup_)),
      offers_(setup_.seed, setup_.upgrades, setup_.vr),
      tuning_(first_tuning(given_, setup_.difficulty, offers_.ranks())),
      workers_(workers),
      level_(make_level(setup_, given_.waves, workers)),
      player_(tuning_, level_.world(), starting_place(setup_, level_), setup_.invulnerable, setup_.vr),
      horde_(setup_.horde.value_or(tuning_.waves.most_alive), tuning_, setup_.seed,
             make_roster(setup_, workers)),
      civilians_(setup_, level_, player_.position(), workers),
      waves_(tuning_, setup_.seed, setup_.first_wave),
      replacements_(tuning_, setup_.seed),
      arsenal_(tuning_, setup_.seed),
      pickups_(tuning_.pickups, setup_.seed),
      style_(tuning_.score),
      powers_(tuning_, setup_.seed) {
    events_.reserve(8192);

    if (setup_.is_a_race()) race_.emplace(setup_.stage->checkpoints, setup_.vr);
    if (const level::Stage* stage = setup_.stage.get();
        stage != nullptr && !(stage->deep_water.empty() && stage->solids.fence.empty()))
        shore_.emplace(stage->deep_water, level_.start());
    const crowd::WalkField& field = level_.navigation()->field;
    horde_.adopt(field, player_.position(), true, &workers);
    if (setup_.horde > 0) horde_.draw_far_arrows(field, workers);
    // In a large level, only a small share of the floor may lead to the player.
    for (int failures = 0; failures < 500 && std::cmp_less(horde_.size(), setup_.horde.value_or(0));) {
        failures = add_to_horde(true) ? 0 : failures + 1;
    }
}

void Game::retune() {
    game::retune(tuning_, given_, setup_.difficulty, wave(), offers_.ranks());
}

float Game::time_scale() const {
    constexpr float rounding = 1e-4f;  // s
    constexpr float standing = 1.0f;   // m/s
    // In a headset, a stutter in one's own motion is sickening.
    const bool stops = hit_stop_ > rounding && (!setup_.vr || player_.room_travel() < standing * last_step_);
    return std::min(arsenal_.blade().focused() ? tuning_.blade.focus_time_scale : 1.0f,
                    stops ? tuning_.player.hit_stop_time_scale : 1.0f);
}

void Game::tick(const Command& command, Laps* laps) {
    const float seconds = tick_seconds * time_scale();
    hit_stop_ = std::max(hit_stop_ - tick_seconds, 0.0f);
    const Command obeyed = !over() ? command : Command{.yaw = player_.yaw(), .pitch = player_.pitch()};
    const Controls pressed = obeyed.held.without(held_);
    const glm::vec2 last_look{player_.yaw(), player_.pitch()};
    held_ = obeyed.held;
    events_.clear();
    ++ticks_;
    clock_ += static_cast<double>(seconds);
    last_step_ = seconds;

    if (offering()) {
        offers_.take(command.upgrade, events_);
        retune();
    }
    if (pressed.has(Control::reshape)) start_reshape(0);
    move_blocks(seconds);
    horde_.move_giant(level_, player_, seconds, events_);
    end_lap(laps, Lap::level);
    move_player(obeyed, pressed, seconds);
    end_lap(laps, Lap::player);
    // Weapons go before the horde moves, so a bullet meets enemies where the player saw them.
    use_weapon(obeyed, pressed, last_look);
    end_lap(laps, Lap::weapons);
    bring_enemies(seconds);
    end_lap(laps, Lap::waves);
    horde_.step(level_, player_, seconds, workers_, events_, laps);
    if (shore_)
        shore_->take_the_knocked(level_.navigation()->field, level_.world(), horde_, player_.position(),
                                 events_);
    powers_.step({player_, arsenal_, style_.multiplier()}, {level_.world(), horde_, events_}, seconds);
    end_lap(laps, Lap::weapons);
    reward();
    reward_blade();
    reward_giant();
    feel_blasts();
    collect(seconds);
    waves_.watch(events_);
    if (!over()) offers_.step(tuning_.upgrades.offer_delay, seconds, events_);
    end_lap(laps, Lap::waves);
    civilians_.step({level_, horde_.crowd(), events_, player_.position(), player_.motion().velocity}, seconds,
                    workers_);
    end_lap(laps, Lap::civilians);
}

void Game::move_player(const Command& command, Controls pressed, float seconds) {
    constexpr float head_height = 1.7f;  // m from the feet down to those of an enemy that can be jumped on
    const PlayerTuning& tuning = tuning_.player;
    const float radius = tuning_.movement.radius;
    const glm::vec3 feet = player_.position();
    const bool falling = player_.motion().velocity.y < 0.0f;
    const Giant* giant = horde_.giant();
    const Contacts contacts{
        .in_the_way = horde_.count_touching(feet + Player::wish_of(command) * radius, radius),
        .head_underfoot = falling && horde_.count_touching(feet - up * head_height, radius, 0.7f) > 0,
        .carried = giant != nullptr ? giant->carried() : glm::vec3(0.0f)};
    const std::optional<float> slam =
        player_.step(command, pressed, contacts, footholds_of(level_, horde_), seconds, events_);
    if (slam)
        horde_.blast(
            {player_.position() + horde_.species().middle(), *slam, tuning.slam_damage, 0.0f, Cause::slam},
            level_.world(), events_);
    if (player_.ploughs()) horde_.plough(feet, player_.position(), 2.5f * radius, tuning.plough_knock);

    if (race_) race_->step(player_.position(), seconds, events_);
    catch_a_fall();
}

void Game::catch_a_fall() {
    constexpr float fatal_fall = 14.0f;  // m below the lowest floor
    const bool sank = shore_ && shore_->watch(level_.navigation()->field, player_);
    if (!sank && player_.position().y >= (race_ ? race_->lowest() : level_.bounds().min.y) - fatal_fall)
        return;
    const glm::vec3 place = race_    ? race_->last_checkpoint()
                            : shore_ ? shore_->firm_ground()
                                     : level_.start();
    player_.respawn(place, level_.world(), events_);
}

Ground Game::ground() {
    return {level_.navigation()->field,
            level_.world(),
            horde_,
            player_.position(),
            events_,
            player_.yaw(),
            player_.motion().velocity,
            !level_.blocks(),
            setup_.vr ? std::optional(tuning_.vr.front) : std::nullopt};
}

void Game::start_reshape(int size, level::Lie lie) {
    if (!level_.blocks() || level_.navigation() == nullptr || horde_.giant() != nullptr) return;
    level_.reshape(size, lie);
    events_.emplace_back(BlocksSinking{level_.blocks()->seconds_left()});
}

void Game::move_blocks(float seconds) {
    const level::Change change = level_.step(seconds, workers_);
    if (change == level::Change::started_rising)
        events_.emplace_back(BlocksRising{level_.blocks()->seconds_left()});
    if (change == level::Change::settled) {
        events_.emplace_back(BlocksSettled{});
        horde_.adopt(level_.navigation()->field, player_.position(), false, &workers_);
    }
}

void Game::use_weapon(const Command& command, Controls pressed, glm::vec2 last_look) {
    if (player_.tracking())
        return arsenal_.step_both_hands(command.held, pressed, player_, {level_.world(), horde_, events_});
    const glm::vec2 turn{wrap_degrees(last_look.x - player_.yaw()), player_.pitch() - last_look.y};
    const Wielder wielder{.aim = player_.aim(),
                          .velocity = player_.motion().velocity,
                          .turn = turn / tick_seconds,
                          .dashing = player_.motion().mode == movement::Mode::dash,
                          .blade_angle = command.blade_angle};
    arsenal_.step(command.held, pressed, wielder, {level_.world(), horde_, events_}, tick_seconds);
}

// Of whichever kind is furthest short of its share.
bool Game::add_to_horde(bool risen) {
    const EnemyKind kind = *std::ranges::min_element(setup_.kinds, {}, [this](EnemyKind one) {
        return static_cast<float>(horde_.count_of(one)) /
               static_cast<float>(std::ranges::count(setup_.kinds, one));
    });
    return replacements_.scatter(ground(), risen, kind);
}

void Game::bring_enemies(float seconds) {
    if (level_.navigation() == nullptr || !player_.alive()) return;
    if (setup_.horde) {
        while (std::cmp_less(horde_.size(), *setup_.horde) && add_to_horde(false)) {
        }
    } else if (!race_) {
        const int before = wave();
        const Waves::Wish wish = waves_.step(ground(), level_.area(), seconds);
        if (wave() != before) retune();
        if (wish == Waves::Wish::new_layout)
            start_reshape(setup_.arena_size.value_or(waves_.next_arena_size()));
        if (wish == Waves::Wish::room_for_a_giant) start_reshape(0, level::Lie::bowl);
    }
}

float Game::blindness(glm::vec3 head) const {
    return player_.blindness(footholds_of(level_, horde_), head);
}

Result Game::result() const {
    const Result::Ending ending = !player_.alive() ? Result::Ending::death
                                  : over()         ? Result::Ending::finish
                                                   : Result::Ending::none;
    return {ending, wave(), ticks_, kills_, slices_, score_, race_ ? race_->seconds() : 0.0};
}

std::vector<UpgradeCard> Game::offer() const {
    std::vector<UpgradeCard> cards;
    cards.reserve(offers_.offer().size());
    for (const Upgrade upgrade : offers_.offer()) {
        Ranks ranks = offers_.ranks();
        ++ranks[index_of(upgrade)];
        cards.push_back(card_of(upgrade, given_.upgrades, ranks));
    }
    return cards;
}

std::vector<UpgradeCard> Game::upgrades_taken() const {
    std::vector<UpgradeCard> cards;
    for (std::size_t index = 0; index < upgrade_count; ++index) {
        if (offers_.ranks()[index] > 0)
            cards.push_back(card_of(static_cast<Upgrade>(index), given_.upgrades, offers_.ranks()));
    }
    return cards;
}

std::uint64_t Game::state_hash() const {
    Hasher hasher;
    hasher.add(static_cast<std::uint64_t>(ticks_), static_cast<std::uint64_t>(kills_),
               static_cast<std::uint64_t>(score_), held_.bits(), static_cast<int>(setup_.difficulty));
    if (const auto& blocks = level_.blocks()) {
        blocks->layout().for_each_place(
            [&](level::Place at) { hasher.add(blocks->pose(at).height, blocks->pose(at).ramp_rise); });
    }
    if (race_) hasher.add(race_->reached(), race_->seconds());
    if (shore_) hasher.add(shore_->firm_ground());
    player_.hash(hasher);
    arsenal_.hash(hasher);
    pickups_.hash(hasher);
    waves_.hash(hasher);
    style_.hash(hasher);
    offers_.hash(hasher);
    powers_.hash(hasher);
    horde_.hash(hasher);
    civilians_.hash(hasher);
    return hasher.value();
}

}  // namespace swathe::game
