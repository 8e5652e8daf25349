// How Siege goes in a town. docs/enemies.md gives the methods.
// Arguments: what to measure (start, waves, refuges or gathering), `town` or a map, and any elevation files.

#include <fmt/format.h>

#include <map>

#include "app/levels.hpp"
#include "core/time.hpp"
#include "core/timings.hpp"
#include "crowd/pieces.hpp"
#include "game/game.hpp"
#include "game/input/bot.hpp"

namespace swathe::bench {
namespace {

struct Town {
    crowd::Workers& workers;
    std::shared_ptr<const level::Stage> stage;
    level::Level level{stage, workers};

    [[nodiscard]] const crowd::WalkField& field() const { return level.navigation()->field; }
};

template <class Fact>
bool has_happened(const game::Game& game) {
    return std::ranges::any_of(game.events(),
                               [](const game::Event& event) { return std::holds_alternative<Fact>(event); });
}

void time_the_start(const Town& town) {
    Timings flows;
    Timings far_arrows;
    Timings games;
    std::size_t placed = 0;
    for (int run = 0; run < 5; ++run) {
        crowd::Flow flow;
        flows.time([&] {
            flow.reset(town.field(), &town.workers);
            flow.catch_up(town.field(), town.level.start());
        });
        far_arrows.time([&] { flow.draw_far_arrows(town.field(), &town.workers); });
        games.time([&] {
            placed = game::Game({.horde = 100'000, .stage = town.stage, .civilians = 0}, town.workers)
                         .horde()
                         .size();
        });
    }
    fmt::print(
        "{} cells in {} pieces; the first flow takes {:.0f} ms, every far arrow {:.0f} ms more, and a whole "
        "game with {} husks {:.0f} ms\n",
        town.field().cells().size(), crowd::Pieces(town.field(), town.workers).size(),
        flows.percentiles().p50, far_arrows.percentiles().p50, placed, games.percentiles().p50);
}

void play_waves(const Town& town) {
    constexpr std::size_t waves = 6;
    constexpr std::int64_t longest_wave = 300 * ticks_per_second;
    game::Game game({.stage = town.stage, .civilians = 0}, town.workers);
    game::Bot bot(game.setup().seed);
    std::vector<std::int64_t> seconds;
    std::int64_t started = 0;
    int falls = 0;
    while (seconds.size() < waves && !game.over() && game.ticks() - started < longest_wave) {
        game.tick(bot.decide(game));
        if (has_happened<game::WaveStarted>(game)) started = game.ticks();
        if (has_happened<game::WaveCleared>(game))
            seconds.push_back((game.ticks() - started) / ticks_per_second);
        falls += has_happened<game::Respawned>(game) ? 1 : 0;
    }
    fmt::print("waves cleared in {} s, with {} kills and {} falls; the bot {}\n", fmt::join(seconds, ", "),
               game.kills(), falls,
               game.over()              ? "died"
               : seconds.size() < waves ? "stalled"
                                        : "lived");
}

// Half are on the ground, and half on any other floor: mostly roofs and courtyards.
void idle_in_refuges(const Town& town) {
    constexpr int places = 24;
    constexpr std::int64_t longest = 90 * ticks_per_second;
    const crowd::WalkField& field = town.field();
    const auto ground = field.island_of(field.nearest(town.level.start(), 4.0f));
    Random random(1, "refuges");
    std::array<std::vector<std::int64_t>, 2> waits;
    for (int place = 0, draws = 0; place < places; ++draws) {
        if (draws == 1'000'000) throw std::runtime_error("this level has no floor apart from the ground");
        const crowd::CellId cell = random.below(field.cells().size());
        if (!field[cell].open() || (field.island_of(cell) == ground) != (place % 2 == 0)) continue;
        const glm::vec3 feet = field.centre(field[cell]);
        game::Game game({.start = feet + 0.3f * up, .stage = town.stage, .civilians = 0}, town.workers);
        while (!has_happened<game::PlayerHurt>(game) && game.ticks() < longest) game.tick({});
        if (game.ticks() == longest) fmt::print("unhurt at {:.1f},{:.1f},{:.1f}\n", feet.x, feet.y, feet.z);
        waits[place++ % 2].push_back(game.ticks() / ticks_per_second);
    }
    for (std::vector<std::int64_t>& some : waits) std::ranges::sort(some);
    fmt::print("an idle player is hurt after {} s on the ground, and {} s elsewhere\n",
               fmt::join(waits[0], ", "), fmt::join(waits[1], ", "));
}

void gather_a_horde(const Town& town) {
    constexpr float arrived = 60.0f;  // m
    game::Game game({.horde = 2000, .invulnerable = true, .stage = town.stage, .civilians = 0}, town.workers);
    for (int minute = 1; minute <= 2; ++minute) {
        for (int tick = 0; tick < 60 * ticks_per_second; ++tick) game.tick({});
        fmt::print("after {} min, {} of {} have arrived\n", minute,
                   game.horde().count_touching(game.player().position(), arrived, arrived),
                   game.horde().size());
    }
}

}  // namespace
}  // namespace swathe::bench

int main(int count, char** arguments) {
    using namespace swathe;
    const std::map<std::string, void (*)(const bench::Town&)> measures{{"start", bench::time_the_start},
                                                                       {"waves", bench::play_waves},
                                                                       {"refuges", bench::idle_in_refuges},
                                                                       {"gathering", bench::gather_a_horde}};
    try {
        if (count < 3 || !measures.contains(arguments[1]))
            throw std::runtime_error(
                "give start, waves, refuges or gathering, then town or a map, then any elevation");
        crowd::Workers workers;
        const auto stage =
            app::load_stage({.name = arguments[2], .elevation{arguments + 3, arguments + count}}, workers);
        if (!stage) throw std::runtime_error("bench_balance measures the arena");
        measures.at(arguments[1])({workers, stage});
    } catch (const std::exception& error) {
        std::fprintf(stderr, "bench_siege: %s\n", error.what());
        return 1;
    }
}
