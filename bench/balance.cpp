// How the first six waves go for the bot, in each of its habits. docs/enemies.md gives the method.
// Arguments: the number of seeds, and a tuning file to try.

#include <fmt/core.h>

#include "core/time.hpp"
#include "game/game.hpp"
#include "game/input/bot.hpp"

namespace swathe::bench {
namespace {

constexpr std::size_t waves = 6;
constexpr std::int64_t longest_wave = 300 * ticks_per_second;

struct Outcome {
    std::vector<double> seconds;  // of each wave that was cleared
    double score = 0.0, kills = 0.0, damage = 0.0;
};

Outcome play(game::Habit habit, std::uint64_t seed, const game::Tuning& tuning) {
    crowd::Workers alone(1);
    game::Game game({.seed = seed, .tuning = tuning}, alone);
    game::Bot bot(seed, habit);
    Outcome outcome;
    std::int64_t started = 0;
    while (outcome.seconds.size() < waves && !game.over() && game.ticks() - started < longest_wave) {
        game.tick(bot.decide(game));
        for (const game::Event& event : game.events()) {
            if (std::holds_alternative<game::WaveStarted>(event)) started = game.ticks();
            if (std::holds_alternative<game::WaveCleared>(event))
                outcome.seconds.push_back(static_cast<double>(game.ticks() - started) / ticks_per_second);
            if (const auto* hurt = std::get_if<game::PlayerHurt>(&event))
                outcome.damage += static_cast<double>(hurt->damage);
        }
    }
    outcome.score = static_cast<double>(game.score());
    outcome.kills = static_cast<double>(game.kills());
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

void compare(std::size_t seeds, const game::Tuning& tuning) {
    std::vector<Outcome> all(game::habit_names.size() * seeds);
    crowd::Workers().for_each_range(all.size(), 1, [&](std::size_t index, std::size_t) {
        all[index] = play(static_cast<game::Habit>(index / seeds), 1 + index % seeds, tuning);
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

}  // namespace
}  // namespace swathe::bench

int main(int count, char** arguments) {
    using namespace swathe;
    try {
        bench::compare(count > 1 ? std::max(std::stoul(arguments[1]), 1UL) : 10,
                       count > 2 ? game::read_tuning(arguments[2]) : game::default_tuning());
    } catch (const std::exception& error) {
        std::fprintf(stderr, "bench_balance: %s\n", error.what());
        return 1;
    }
}
