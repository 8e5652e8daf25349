// The movement step on a large level, and a long run of the property test. docs/performance.md gives the
// methods.

#include <fmt/core.h>

#include <map>

#include "core/timings.hpp"
#include "movement/rampage.hpp"
#include "physics/world.hpp"

namespace swathe::bench {
namespace {

constexpr float half_width = 140.0f;  // m

float hill_at(float x, float z) {
    return 2.5f * std::sin(x * 0.11f) * std::cos(z * 0.09f) + 0.15f * std::sin(x * 1.3f + z * 0.7f);
}

// Hills in one-metre squares, strewn with boxes, inside a wall.
physics::Solids make_hills() {
    test::Shapes plain;
    test::Shapes climbable;
    const auto point = [](int x, int z) {
        return glm::vec3(x, hill_at(static_cast<float>(x), static_cast<float>(z)), z);
    };
    for (int z = -140; z < 140; ++z) {
        for (int x = -140; x < 140; ++x)
            plain.quad(point(x, z), point(x, z + 1), point(x + 1, z + 1), point(x + 1, z));
    }
    Random random(1, "hills");
    for (int box = 0; box < 3599; ++box) {
        const glm::vec3 corner{random.between(-half_width, half_width), -4.0f,
                               random.between(-half_width, half_width)};
        (box % 8 == 0 ? climbable : plain)
            .box(corner, corner + glm::vec3(random.between(0.5f, 4.0f), random.between(3.0f, 14.0f),
                                            random.between(0.5f, 4.0f)));
    }
    plain.box({-half_width, -20.0f, -half_width}, {half_width, 80.0f, half_width});
    return {plain.triangles, climbable.triangles};
}

void time_steps() {
    constexpr int steps = 200'000;
    const physics::Solids solids = make_hills();
    const physics::World world(solids);
    movement::Masher masher(1);
    movement::MoveState state{.position = up * 20.0f};
    Timings all;
    std::map<movement::Mode, Timings> by_mode;
    for (int step = 0; step < steps; ++step) {
        const movement::MoveCommand command = masher.next();
        Timings& of_this_mode = by_mode[state.mode];
        of_this_mode.add(all.time(
            [&] { state = movement::step_movement(state, command, {}, world, tick_seconds).state; }));
    }
    fmt::print("{} steps among {} triangles\n\n| movement step | median us | p99 us |\n| --- | --- | --- |\n",
               steps, solids.plain.size() + solids.climbable.size());
    const auto print = [](std::string_view name, const Percentiles& times) {
        fmt::print("| {} | {:.1f} | {:.1f} |\n", name, 1e3 * times.p50, 1e3 * times.p99);
    };
    print("all", all.percentiles());
    for (const auto& [mode, timings] : by_mode) print(name_of(mode), timings.percentiles());
}

bool survive_a_million_ticks() {
    constexpr int levels = 500;
    constexpr int ticks = 2000;
    int faults = 0;
    float fastest = 0.0f;
    float deepest = 0.0f;
    for (int seed = 0; seed < levels; ++seed) {
        const movement::Rampage outcome = movement::rampage(seed, ticks);
        fastest = std::max(fastest, outcome.fastest);
        deepest = std::max(deepest, outcome.deepest);
        if (outcome.fault.empty()) continue;
        ++faults;
        fmt::print("{}\n", outcome.fault);
    }
    fmt::print(
        "\n{} ticks of random controls in {} random levels: {} faults; at most {:.1f} m/s horizontally, and "
        "{:.1f} mm into a surface\n",
        levels * ticks, levels, faults, fastest, 1e3f * deepest);
    return faults == 0;
}

}  // namespace
}  // namespace swathe::bench

int main() {
    try {
        swathe::bench::time_steps();
        return swathe::bench::survive_a_million_ticks() ? 0 : 1;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "bench_movement: %s\n", error.what());
        return 1;
    }
}
