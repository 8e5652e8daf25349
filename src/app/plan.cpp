#include "app/plan.hpp"

#include <fmt/core.h>

#include "app/characters.hpp"
#include "core/text_file.hpp"
#include "core/time.hpp"

namespace swathe::app {

Plan::Plan(const RunOptions& options)
    : setup{.seed = options.seed.value_or(1),
            .horde = options.horde,
            .arena_size = options.arena_size,
            .start = options.start,
            .invulnerable = options.invulnerable,
            .enemy = load_enemy(options.enemy),
            .tuning = options.tuning.empty() ? game::default_tuning() : game::read_tuning(options.tuning),
            .kinds = options.kinds,
            .first_wave = options.wave,
            .civilians = options.civilians,
            .upgrades = options.upgrades},
      bot(options.bot ? std::optional(options.habit) : std::nullopt) {
    if (!options.script.empty()) {
        script.emplace(options.script, read_text_file(options.script));
        ticks = script->ticks();
    }
    if (options.seconds) ticks = std::llround(*options.seconds * ticks_per_second);
}

void Plan::set_stage(std::shared_ptr<const level::Stage> stage, const RunOptions& options) {
    setup.stage = std::move(stage);
    if (setup.stage && options.arena_size)
        fmt::print(stderr, "swathe: --arena-size does nothing outside the arena\n");
    if (setup.is_a_race() && options.wave != 1)
        fmt::print(stderr, "swathe: --wave does nothing on the course, which has no waves\n");
}

bool Plan::player_can_die() const {
    return !setup.invulnerable && setup.horde.value_or(setup.is_a_race() ? 0 : 1) != 0;
}

std::int64_t Plan::unattended_ticks() const {
    constexpr std::int64_t minute = 60 * ticks_per_second;
    return ticks.value_or(player_can_die() ? 30 * minute : minute);
}

}  // namespace swathe::app
