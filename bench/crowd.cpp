// The crowd step beside DetourCrowd's, and at several sizes. docs/performance.md gives the method.

#include "crowd/crowd.hpp"

#include <fmt/format.h>
#include <recastnavigation/DetourCrowd.h>

#include <charconv>

#include "core/laps.hpp"
#include "core/time.hpp"
#include "core/timings.hpp"
#include "crowd/kernels.hpp"
#include "scene.hpp"
#include "support/overlap.hpp"

namespace swathe::bench {
namespace {

constexpr crowd::CrowdTuning tuning;

class Ours {
public:
    explicit Ours(const Scene& scene, crowd::CrowdTuning own_tuning = tuning)
        : field_(scene.navigation.field), crowd_(scene.starts.size(), own_tuning) {
        flow_.reset(field_);
        flow_.complete(field_, quarry_.position);
        for (std::size_t i = 0; i < scene.starts.size(); ++i)
            crowd_.spawn(field_, scene.starts[i], -scene.starts[i], {.speed = scene.speeds[i]});
    }
    // The flow is redrawn all the time, as in the game, although this goal stands still.
    void step(crowd::Workers& workers, Laps* laps = nullptr) {
        flow_.update(field_, quarry_.position, &workers, crowd_.agents().cells());
        end_lap(laps, Lap::flow);
        crowd_.step(field_, flow_, quarry_, tick_seconds, workers, laps);
    }
    // By id.
    [[nodiscard]] std::vector<glm::vec3> positions() const {
        std::vector<glm::vec3> feet(crowd_.size());
        for (crowd::AgentId id = 0; id < feet.size(); ++id)
            feet[id] = crowd_.agents().position(crowd_.row_of(id));
        return feet;
    }

private:
    const crowd::WalkField& field_;
    crowd::Quarry quarry_;
    crowd::Flow flow_;
    crowd::Crowd crowd_;
};

// At its cheapest: separation, with no velocity obstacles and no path optimisation.
class Peer {
public:
    explicit Peer(const Scene& scene) {
        crowd_.init(static_cast<int>(scene.starts.size()), tuning.radius, &scene.navigation.mesh.detour());
        const glm::vec3 origin{0.0f};
        glm::vec3 goal{0.0f};
        dtPolyRef polygon = 0;
        crowd_.getNavMeshQuery()->findNearestPoly(&origin.x, crowd_.getQueryExtents(), crowd_.getFilter(0),
                                                  &polygon, &goal.x);
        for (std::size_t i = 0; i < scene.starts.size(); ++i) {
            const dtCrowdAgentParams params{.radius = tuning.radius,
                                            .height = tuning.height,
                                            .maxAcceleration = tuning.acceleration,
                                            .maxSpeed = scene.speeds[i],
                                            .collisionQueryRange = crowd::grid_pitch(tuning),
                                            .separationWeight = 2.0f,
                                            .updateFlags = DT_CROWD_SEPARATION};
            crowd_.requestMoveTarget(crowd_.addAgent(&scene.starts[i].x, &params), polygon, &goal.x);
        }
    }
    void step() { crowd_.update(tick_seconds, nullptr); }
    [[nodiscard]] std::vector<glm::vec3> positions() {
        std::vector<glm::vec3> feet(crowd_.getAgentCount());
        for (int i = 0; i < std::ssize(feet); ++i) std::copy_n(crowd_.getAgent(i)->npos, 3, &feet[i].x);
        return feet;
    }

private:
    dtCrowd crowd_;
};

float mean_distance(std::span<const glm::vec3> feet) {
    float sum = 0.0f;
    for (const glm::vec3 point : feet) sum += glm::length(horizontal(point));
    return sum / static_cast<float>(feet.size());
}

// The rows are sorted in every fourth step, which a median would hide. So ratios are of means.
class Clock {
public:
    template <class Work>
    void time(const Work& work) {
        laps.resume();
        timings_.time(work);
        ++steps_;
    }
    [[nodiscard]] double mean() const { return timings_.percentiles().mean; }
    [[nodiscard]] std::string cells() const {
        const Percentiles times = timings_.percentiles();
        return fmt::format("{:.2f} | {:.2f} | {:.2f}", mean(), times.p50, times.p99);
    }
    [[nodiscard]] std::string stage_cells() {
        const Laps::Milliseconds sums = laps.take();
        std::string text;
        for (const Lap lap : {Lap::flow, Lap::sorting, Lap::separation, Lap::steering, Lap::footing})
            text += fmt::format(" {:.2f} |", double{sums[static_cast<std::size_t>(lap)]} / steps_);
        return text;
    }

    Laps laps;

private:
    Timings timings_;
    int steps_ = 0;
};

// Contestants take turns, so that a busy moment on the machine slows them all.
constexpr int turn = 12;  // ticks

void take_turn(Ours& ours, crowd::Workers& workers, Clock& clock) {
    for (int i = 0; i < turn; ++i) clock.time([&] { ours.step(workers, &clock.laps); });
}

std::string quality_cells(const Scene& scene, const std::vector<glm::vec3>& feet) {
    const auto in_a_wall = [&](glm::vec3 point) { return scene.clearance(point) < 0.1f; };
    return fmt::format("{:.2f}% | {}", 100.0f * test::overlapping_share(feet, tuning.radius),
                       std::ranges::count_if(feet, in_a_wall));
}

void print_head(std::initializer_list<std::string_view> titles) {
    fmt::print("| {} |\n|", fmt::join(titles, " | "));
    for (std::size_t i = 0; i < titles.size(); ++i) fmt::print(" --- |");
    fmt::print("\n");
}

void compare_with_detour() {
    const Scene scene = make_scene(10'000, 0.5f);
    fmt::print("{} agents in a {:.0f} m yard, {:.1f} m from the goal on average; one thread; {}\n\n",
               scene.starts.size(), scene.width, mean_distance(scene.starts), crowd::vector_target());
    print_head({"stage", "crowd", "mean ms", "median", "p99", "times as fast", "overlapping", "in a wall",
                "from the goal"});
    crowd::Workers alone(1);
    Ours ours(scene);
    Ours at_full_rate(scene, {.full_rate_range = 1e4f});
    Peer peer(scene);
    for (const std::pair<int, int>& seconds : {std::pair(0, 2), {2, 10}}) {
        std::array<Clock, 3> clocks;
        for (int tick = seconds.first * ticks_per_second; tick < seconds.second * ticks_per_second;
             tick += turn) {
            take_turn(ours, alone, clocks[0]);
            take_turn(at_full_rate, alone, clocks[1]);
            for (int i = 0; i < turn; ++i) clocks[2].time([&] { peer.step(); });
        }
        const auto print_row = [&](std::string_view name, const Clock& clock,
                                   const std::vector<glm::vec3>& feet) {
            fmt::print("| {} to {} s | {} | {} | {:.0f} | {} | {:.1f} m |\n", seconds.first, seconds.second,
                       name, clock.cells(), clocks[2].mean() / clock.mean(), quality_cells(scene, feet),
                       mean_distance(feet));
        };
        print_row("Swathe", clocks[0], ours.positions());
        print_row("Swathe, all at full rate", clocks[1], at_full_rate.positions());
        print_row("DetourCrowd", clocks[2], peer.positions());
    }
    fmt::print("\n");
}

// The mean, over a second, of how much further an agent goes than from its start to its end. In m/s.
float jitter_of(Ours& ours, crowd::Workers& workers) {
    const std::vector<glm::vec3> start = ours.positions();
    std::vector<glm::vec3> feet = start;
    double wasted = 0.0;
    for (int tick = 0; tick < ticks_per_second; ++tick) {
        ours.step(workers);
        const std::vector<glm::vec3> before = std::exchange(feet, ours.positions());
        for (std::size_t i = 0; i < feet.size(); ++i) wasted += double{glm::distance(before[i], feet[i])};
    }
    for (std::size_t i = 0; i < feet.size(); ++i) wasted -= double{glm::distance(start[i], feet[i])};
    return static_cast<float>(wasted) / static_cast<float>(feet.size());
}

// The result does not depend on the threads, so one and two take turns at stepping the same crowd.
void measure_size(int agents) {
    const Scene scene = make_scene(agents, 0.5f);
    std::array<crowd::Workers, 2> workers{crowd::Workers(1), crowd::Workers(2)};
    Ours ours(scene);
    const auto measure = [&](std::string_view stage) {
        std::array<Clock, 2> clocks;
        for (int tick = 0; tick < 4 * ticks_per_second; tick += turn)
            take_turn(ours, workers[tick / turn % 2], clocks[tick / turn % 2]);
        const std::string quality = quality_cells(scene, ours.positions());
        const float jitter = jitter_of(ours, workers[1]);
        for (const int i : {0, 1}) {
            fmt::print("| {} | {} | {} | {} |{} {:.2f} | {} | {:.3f} |\n", scene.starts.size(), stage, i + 1,
                       clocks[i].cells(), clocks[i].stage_cells(), clocks[0].mean() / clocks[i].mean(),
                       quality, jitter);
        }
        std::fflush(stdout);
    };
    for (int tick = 0; tick < turn; ++tick) ours.step(workers[1]);
    measure("spread out");
    // Long enough for the crowd to close on the goal.
    const auto seconds = static_cast<int>(15.0f + scene.width / 12.0f);
    for (int tick = 0; tick < seconds * ticks_per_second; ++tick) ours.step(workers[1]);
    measure("packed");
}

void run(std::span<char* const> arguments) {
    std::vector<int> sizes{10'000, 100'000, 250'000};
    if (arguments.empty() || std::string_view(arguments[0]) == "detour") compare_with_detour();
    if (!arguments.empty()) sizes.clear();
    for (const std::string_view word : arguments) {
        if (word == "detour") continue;
        int& size = sizes.emplace_back();
        std::from_chars(word.data(), word.data() + word.size(), size);
        if (size < 1000 || size > 1'000'000)
            throw std::invalid_argument("usage: [detour] [AGENTS...], from 1000 to 1000000");
    }
    if (sizes.empty()) return;
    print_head({"agents", "stage", "threads", "mean ms", "median", "p99", "flow", "sorting", "separation",
                "steering", "footing", "gain", "overlapping", "in a wall", "jitter m/s"});
    for (const int size : sizes) measure_size(size);
}

}  // namespace
}  // namespace swathe::bench

int main(int count, char** arguments) {
    try {
        swathe::bench::run(std::span(arguments, count).subspan(1));
    } catch (const std::exception& error) {
        std::fprintf(stderr, "bench_crowd: %s\n", error.what());
        return 1;
    }
}
