// The bot plays for hours, unhurt, with the debris, effects, HUD and sound that a player would get.
// Arguments: a level, the minutes and a seed. It fails if a wave stalls or memory keeps growing.
// docs/robustness.md gives the method.

#include <fmt/core.h>
#include <unistd.h>

#include <fstream>

#include "app/run.hpp"
#include "app/values.hpp"
#include "core/time.hpp"
#include "game/giant/giant.hpp"

namespace swathe::bench {
namespace {

constexpr std::int64_t minute = 60 * ticks_per_second;
constexpr std::int64_t longest_standstill = 3 * minute;
constexpr double most_growth = 0.03;  // of memory, in the second half

double resident_mb() {
    double size = 0.0, resident = 0.0;  // pages
    std::ifstream("/proc/self/statm") >> size >> resident;
    return resident * static_cast<double>(sysconf(_SC_PAGESIZE)) / (1 << 20);
}

// How long the fight has gone without getting any nearer to its end.
class Standstill {
public:
    std::int64_t follow(const game::Game& game) {
        const game::Giant* giant = game.horde().giant();
        const std::tuple to_go = giant != nullptr
                                     ? std::tuple(-game.wave(), 0, giant->left())
                                     : std::tuple(-game.wave(), game.waves().left(game.horde()), 1.0f);
        if (to_go < least_) {
            least_ = to_go;
            since_ = game.ticks();
        }
        return game.ticks() - since_;
    }

private:
    // Enemies that burn out and are sent again bring it no nearer, and nor does a giant's escort.
    std::tuple<int, int, float> least_{1, 0, 0.0f};
    std::int64_t since_ = 0;
};

bool soak(const std::string& level, int minutes, std::uint64_t seed) {
    app::RunOptions options;
    options.level.name = level;
    options.seed = seed;
    options.bot = options.invulnerable = true;
    const app::Plan plan(options);
    crowd::Workers workers;
    app::Run run(plan, workers);
    audio::Soundscape speakers(audio::Output::memory);
    std::vector<std::int16_t> samples;
    Standstill standstill;
    std::vector<double> memory;  // MB at the end of each minute, less the replay
    std::int64_t longest = 0;

    fmt::print(
        "| {}: minute | wave | kills | longest standstill s | memory MB | replay MB |\n"
        "| --- | --- | --- | --- | --- | --- |\n",
        level);
    const game::Game& game = run.game();
    while (game.ticks() < minutes * minute && longest < longest_standstill) {
        run.tick();
        static_cast<void>(run.scene(0.5f, run.lens(0.5f)));
        run.sound_through(speakers);
        samples.clear();
        speakers.render_tick(samples);
        longest = std::max(longest, standstill.follow(game));
        if (game.ticks() % minute != 0) continue;

        const double replay = static_cast<double>(run.recording().size()) / (1 << 20);
        memory.push_back(resident_mb() - replay);
        if (game.ticks() % (10 * minute) != 0 && game.ticks() != minutes * minute) continue;
        fmt::print("| {} | {} | {} | {} | {:.1f} | {:.1f} |\n", game.ticks() / minute, game.wave(),
                   game.kills(), std::exchange(longest, 0) / ticks_per_second, memory.back(), replay);
        std::fflush(stdout);
    }
    if (longest >= longest_standstill) {
        const glm::vec3 feet = game.player().position();
        fmt::print("\nWave {} stalled by second {}, with {} to go and the bot at {:.1f},{:.1f},{:.1f}.\n",
                   game.wave(), game.ticks() / ticks_per_second, game.waves().left(game.horde()), feet.x,
                   feet.y, feet.z);
        return false;
    }
    const auto half = memory.begin() + std::ssize(memory) / 2;
    const double growth =
        *std::max_element(half, memory.end()) / *std::max_element(memory.begin(), half) - 1.0;
    fmt::print("\nThe most memory in the second half was {:+.1f}% on that in the first.\n\n", 100.0 * growth);
    return growth <= most_growth;
}

}  // namespace
}  // namespace swathe::bench

int main(int count, char** arguments) {
    using namespace swathe;
    try {
        return bench::soak(count > 1 ? arguments[1] : "arena",
                           count > 2 ? app::read_count(arguments[2], 2, 24 * 60) : 120,
                           count > 3 ? app::read_seed(arguments[3]) : 1)
                   ? 0
                   : 1;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "bench_soak: %s\n", error.what());
        return 1;
    }
}
