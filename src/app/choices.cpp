#include "app/choices.hpp"

#include <filesystem>

#include "app/towns.hpp"
#include "core/words.hpp"
#include "view/scores.hpp"

namespace swathe::app {

RunOptions options_for(const view::RunChoice& choice, const RunOptions& command_line,
                       const std::string& today) {
    const bool swarm = choice.mode == view::Mode::swarm;
    const bool fight = choice.mode != view::Mode::course;
    RunOptions options;
    options.level.name = view::level_of(choice);
    if (is_a_town(choice.level) && choice.level != "town") options.level.elevation = choice.elevation;
    options.seed = command_line.seed;
    options.tuning = command_line.tuning;
    options.vr = command_line.vr;
    options.invulnerable = swarm && choice.invulnerable;
    if (swarm) options.horde = choice.swarm;
    if (fight) options.difficulty = choice.difficulty;
    if (fight) options.enemy = choice.enemy;
    if (fight && choice.daily) options.day = today;
    return options;
}

view::RunChoice choice_of(const RunOptions& options, const LevelChoice& played) {
    const std::string& name = played.name;
    const std::string level =
        is_built_in(name) ? lower_case(name) : std::filesystem::absolute(name).lexically_normal().string();
    return {.mode = options.horde       ? view::Mode::swarm
                    : level == "course" ? view::Mode::course
                    : is_a_town(level)  ? view::Mode::siege
                                        : view::Mode::arena,
            .difficulty = options.difficulty.value_or(game::Difficulty::normal),
            .daily = !options.day.empty(),
            .level = level,
            .elevation = played.elevation,
            .enemy = options.enemy,
            .swarm = options.horde.value_or(0),
            .invulnerable = options.invulnerable};
}

std::string_view why_unranked(const RunOptions& options) {
    const RunOptions usual;
    if (options.bot || !options.script.empty()) return "a bot or a script played it";
    if (options.invulnerable) return "you could not be hurt";
    if (!options.tuning.empty()) return "it had tuning of your own";
    if (!options.enemy.empty()) return "it had an enemy model of your own";
    if (options.wave != usual.wave || options.start || options.arena_size || options.kinds != usual.kinds ||
        !options.upgrades.empty() || options.level.centre || options.level.radius)
        return "the command line changed how it began";
    return {};
}

}  // namespace swathe::app
