#include "app/plan.hpp"

#include "app/calendar.hpp"
#include "app/characters.hpp"
#include "app/choices.hpp"
#include "app/levels.hpp"
#include "app/replays.hpp"
#include "app/warnings.hpp"
#include "core/text_file.hpp"
#include "core/time.hpp"
#include "game/daily.hpp"
#include "game/replay/playback.hpp"

namespace swathe::app {

Plan::Plan(const RunOptions& options, LoadStage load) {
    if (!options.ghost.empty()) ghost = game::read_replay(options.ghost);
    if (options.replay.empty()) {
        follow_options(options, load);
    } else {
        follow_replay(options, load);
    }
    if (options.seconds) ticks = std::llround(*options.seconds * ticks_per_second);
}

Plan::Plan(const RunOptions& options)
    : Plan(options, [&options](const LevelChoice& choice) {
          crowd::Workers workers(options.threads);
          return load_stage(choice, workers);
      }) {}

void Plan::follow_options(const RunOptions& options, LoadStage load) {
    // A ghost is raced where it ran, unless the options say otherwise.
    level = ghost && !options.names_a_level() ? find_sources(*ghost, {}).level : options.level;
    seeded = options.seed || !options.day.empty() || ghost;
    setup = {.seed = !options.day.empty() ? game::daily_seed(options.day)
                                          : options.seed.value_or(ghost ? ghost->head.setup.seed : 1),
             .horde = options.horde,
             .arena_size = options.arena_size,
             .start = options.start,
             .invulnerable = options.invulnerable,
             .enemy = load_enemy(options.enemy),
             .tuning = options.tuning.empty() ? game::default_tuning() : game::read_tuning(options.tuning),
             .kinds = options.kinds,
             .first_wave = options.wave,
             .civilians = options.civilians,
             .difficulty = options.difficulty.value_or(game::Difficulty::normal),
             .upgrades = options.upgrades,
             .vr = options.vr};
    if (options.bot) bot = options.habit;
    if (!options.script.empty()) {
        script.emplace(options.script, read_text_file(options.script), options.vr);
        setup.vr = script->is_for_vr();
        ticks = script->ticks();
    }
    setup.stage = load(level);
    sources = sources_of(level, options.enemy);
    occasion = {
        .mode = std::string(view::mode_names[static_cast<std::size_t>(choice_of(options, level).mode)]),
        .day = options.day,
        .date = today()};
    if (setup.stage && options.arena_size) tell("--arena-size does nothing outside the arena");
    if (setup.is_a_race() && options.wave != 1) tell("--wave does nothing on the course, which has no waves");
}

void Plan::follow_replay(const RunOptions& options, LoadStage load) {
    replay = game::read_replay(options.replay);
    const game::ReplayHead& head = replay->head;
    check_options_agree(*replay, options);
    const FoundSources found = find_sources(*replay, options);
    level = found.level;
    sources = head.sources;
    occasion = head.occasion;
    seeded = true;
    misfit = head.misfit.empty() ? found.misfit : head.misfit;
    if (misfit.empty()) {
        setup = head.setup;
        setup.enemy = load_enemy(found.enemy);
    } else {
        setup = game::empty_setup(head);
    }
    setup.stage = load(level);
}

bool Plan::player_can_die() const {
    return !setup.invulnerable && setup.horde.value_or(setup.is_a_race() ? 0 : 1) != 0;
}

std::int64_t Plan::unattended_ticks() const {
    constexpr std::int64_t minute = 60 * ticks_per_second;
    if (replay) return std::min(ticks.value_or(replay->ticks()), replay->ticks());
    return ticks.value_or(player_can_die() ? 30 * minute : minute);
}

}  // namespace swathe::app
