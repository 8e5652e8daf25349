// How the game goes for the bot. docs/enemies.md, docs/progression.md and docs/vr-melee.md give the methods.
// Arguments: what to measure (habits, upgrades, or a difficulty such as hard or vr-hard), the seeds (30, or
// 11-20), and a tuning file to try.

#include <fmt/core.h>

#include "core/time.hpp"
#include "game/game.hpp"
#include "game/input/bot.hpp"
#include "game/upgrades/catalogue.hpp"

namespace swathe::bench {
namespace {

constexpr std::size_t waves = 6;
constexpr std::int64_t longest_wave = 300 * ticks_per_second;

struct Seeds {
    std::size_t first = 1, count = 10;
};

struct Outcome {
    std::vector<double> seconds;  // of each wave that was cleared
    double score = 0.0, kills = 0.0, blade_kills = 0.0, damage = 0.0;
    int wave = 0;
    bool died = false, stalled = false;
    std::string upgrades;
};

// Until the bot dies, a wave stalls or it is `enough`.
Outcome play(const game::Setup& setup, game::Habit habit,
             FunctionRef<bool(const game::Game&, const Outcome&)> enough) {
    crowd::Workers alone(1);
    game::Game game(setup, alone);
    game::Bot bot(setup.seed, habit);
    Outcome outcome;
    for (std::int64_t started = 0; !game.over() && !outcome.stalled && !enough(game, outcome);) {
        game.tick(bot.decide(game));
        for (const game::Event& event : game.events()) {
            if (std::holds_alternative<game::WaveStarted>(event)) started = game.ticks();
            if (std::holds_alternative<game::WaveCleared>(event))
                outcome.seconds.push_back(static_cast<double>(game.ticks() - started) / ticks_per_second);
            if (const auto* hurt = std::get_if<game::PlayerHurt>(&event))
                outcome.damage += static_cast<double>(hurt->damage);
            if (const auto* killed = std::get_if<game::EnemyKilled>(&event))
                outcome.blade_kills += is_the_blade(killed->cause) ? 1.0 : 0.0;
            if (const auto* taken = std::get_if<game::UpgradeTaken>(&event))
                outcome.upgrades.append(outcome.upgrades.empty() ? "" : ", ").append(taken->name);
        }
        outcome.stalled = game.ticks() - started >= longest_wave;
    }
    outcome.score = static_cast<double>(game.score());
    outcome.kills = static_cast<double>(game.kills());
    outcome.wave = game.wave();
    outcome.died = game.over();
    return outcome;
}

double mean_of(std::span<const Outcome> runs, double Outcome::* field) {
    double sum = 0.0;
    for (const Outcome& run : runs) sum += run.*field;
    return sum / static_cast<double>(runs.size());
}

void print_waves(std::span<const Outcome> runs) {
    fmt::print("\n| wave | cleared | shortest s | median s | longest s |\n| --- | --- | --- | --- | --- |\n");
    for (std::size_t wave = 0; wave < waves; ++wave) {
        std::vector<double> seconds;
        for (const Outcome& run : runs) {
            if (wave < run.seconds.size()) seconds.push_back(run.seconds[wave]);
        }
        if (seconds.empty()) return;
        std::ranges::sort(seconds);
        fmt::print("| {} | {} of {} | {:.0f} | {:.0f} | {:.0f} |\n", wave + 1, seconds.size(), runs.size(),
                   seconds.front(), seconds[seconds.size() / 2], seconds.back());
    }
}

void compare_habits(Seeds range, const game::Tuning& tuning) {
    const std::size_t seeds = range.count;
    std::vector<Outcome> all(game::habit_names.size() * seeds);
    crowd::Workers().for_each_range(all.size(), 1, [&](std::size_t index, std::size_t) {
        all[index] = play({.seed = range.first + index % seeds, .tuning = tuning},
                          static_cast<game::Habit>(index / seeds),
                          [](const game::Game&, const Outcome& run) { return run.seconds.size() == waves; });
    });
    const std::span<const Outcome> mixed(all.data(), seeds);
    fmt::print(
        "| habit | cleared all six | score | kills | damage taken | score for each kill | mixing scores more "
        "by |\n"
        "| --- | --- | --- | --- | --- | --- | --- |\n");
    for (std::size_t habit = 0; habit < game::habit_names.size(); ++habit) {
        const std::span<const Outcome> runs(&all[habit * seeds], seeds);
        const double score = mean_of(runs, &Outcome::score);
        const double kills = mean_of(runs, &Outcome::kills);
        fmt::print(
            "| {} | {} of {} | {:.0f} | {:.0f} | {:.0f} | {:.1f} | {:.2f} times |\n",
            game::habit_names[habit],
            std::ranges::count_if(runs, [](const Outcome& run) { return run.seconds.size() == waves; }),
            seeds, score, kills, mean_of(runs, &Outcome::damage), score / kills,
            mean_of(mixed, &Outcome::score) / score);
    }
    print_waves(mixed);
}

// These are long, so each run is told as it ends. They take one thread; split the seeds to use more.
void find_waves_reached(game::Difficulty difficulty, bool vr, Seeds seeds, const game::Tuning& tuning) {
    std::vector<int> deaths(static_cast<std::size_t>(tuning.waves.giant_every) + 1);
    int giants = 0;
    fmt::print(
        "| seed | wave | ending | longest wave s | score | kills by blade | upgrades |\n"
        "| --- | --- | --- | --- | --- | --- | --- |\n");
    for (std::size_t seed = seeds.first; seed < seeds.first + seeds.count; ++seed) {
        const Outcome run =
            play({.seed = seed, .tuning = tuning, .difficulty = difficulty, .vr = vr}, game::Habit::mixed,
                 [&](const game::Game& game, const Outcome& so_far) {
                     return game.horde().giant() != nullptr || so_far.seconds.size() + 1 == deaths.size();
                 });
        if (run.died) ++deaths[static_cast<std::size_t>(run.wave)];
        if (!run.died && !run.stalled) ++giants;
        fmt::print("| {} | {} | {} | {:.0f} | {:.0f} | {:.0f}% | {} |\n", seed, run.wave,
                   run.died      ? "died"
                   : run.stalled ? "stalled"
                                 : "giant",
                   run.seconds.empty() ? 0.0 : std::ranges::max(run.seconds), run.score,
                   100.0 * run.blade_kills / std::max(run.kills, 1.0), run.upgrades);
        std::fflush(stdout);
    }
    fmt::print("\nDeaths in each wave from the first, and then runs that reached the giant:\n| {} |",
               name_of(difficulty));
    for (const int count : std::span(deaths).subspan(1)) fmt::print(" {} |", count);
    fmt::print(" {} |\n", giants);
}

// A horde that never runs out shows what an upgrade can do; in a wave, kills wait on the director.
// In so thick a crowd the mixing bot keeps to the blade, so what serves the guns is tried in their own
// habits.
void compare_upgrades(Seeds seeds, const game::Tuning& tuning) {
    using enum game::Upgrade;
    constexpr std::int64_t seconds = 30;
    const auto trial = [&](game::Habit habit, const std::vector<game::Upgrade>& upgrades) {
        game::Setup setup{.seed = seeds.first, .horde = 1000, .tuning = tuning, .upgrades = upgrades};
        setup.tuning.player.health = habit == game::Habit::mixed ? tuning.player.health : 1e6f;
        std::vector<Outcome> runs(seeds.count);
        for (Outcome& run : runs) {
            run = play(setup, habit, [](const game::Game& game, const Outcome&) {
                return game.ticks() == seconds * ticks_per_second;
            });
            ++setup.seed;
        }
        fmt::print("| {} | {} | {:.0f} | {:.0f} | {} |\n", game::habit_names[static_cast<std::size_t>(habit)],
                   upgrades.empty() ? "none" : title_of(upgrades.front()),
                   mean_of(runs, &Outcome::kills) / seconds, mean_of(runs, &Outcome::damage),
                   std::ranges::count_if(runs, &Outcome::died));
        std::fflush(stdout);
    };
    const auto trials = [&](game::Habit habit, std::initializer_list<game::Upgrade> upgrades) {
        trial(habit, {});
        for (const game::Upgrade upgrade : upgrades) trial(habit, {upgrade});
    };
    fmt::print(
        "| habit | upgrade | kills a second | damage taken | deaths |\n| --- | --- | --- | --- | --- |\n");
    trials(game::Habit::rifle, {ricochet, shrapnel, overclock, dynamo, arc});
    trials(game::Habit::raygun, {prism, well, capacitor, dynamo, scavenger, amplifier});
    trials(game::Habit::mixed,
           {crescent, whirlwind, long_edge, wake, aftershock, thrusters, backlash, arc, overload, amplifier});
}

Seeds read_seeds(const std::string& text) {
    const std::size_t dash = text.find('-');
    const std::size_t first = dash == std::string::npos ? 1 : std::stoul(text);
    const std::size_t last = std::stoul(dash == std::string::npos ? text : text.substr(dash + 1));
    return {first, std::max(last, first) - first + 1};
}

void measure(std::string_view what, Seeds seeds, const game::Tuning& tuning) {
    if (what == "habits") return compare_habits(seeds, tuning);
    if (what == "upgrades") return compare_upgrades(seeds, tuning);
    const bool vr = what.starts_with("vr-");
    const auto* name = std::ranges::find(game::difficulty_names, what.substr(vr ? 3 : 0));
    if (name == game::difficulty_names.end())
        throw std::invalid_argument(
            "name one of habits, upgrades, easy, normal and hard, or one of those three after vr-");
    find_waves_reached(static_cast<game::Difficulty>(name - game::difficulty_names.begin()), vr, seeds,
                       tuning);
}

}  // namespace
}  // namespace swathe::bench

int main(int count, char** arguments) {
    using namespace swathe;
    try {
        bench::measure(count > 1 ? arguments[1] : "habits",
                       count > 2 ? bench::read_seeds(arguments[2]) : bench::Seeds{},
                       count > 3 ? game::read_tuning(arguments[3]) : game::default_tuning());
    } catch (const std::exception& error) {
        std::fprintf(stderr, "bench_balance: %s\n", error.what());
        return 1;
    }
}
