// The crowd step beside DetourCrowd's. docs/performance.md gives the method.

#include "crowd/crowd.hpp"

#include <fmt/core.h>
#include <recastnavigation/DetourCrowd.h>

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
    explicit Ours(const Scene& scene) : field_(scene.navigation.field), crowd_(scene.starts.size()) {
        flow_.reset(field_);
        flow_.complete(field_, quarry_.position);
        for (std::size_t i = 0; i < scene.starts.size(); ++i)
            crowd_.spawn(field_, scene.starts[i], -scene.starts[i], {.speed = scene.speeds[i]});
    }
    // The flow is redrawn all the time, as in the game, although this goal stands still.
    void step() {
        flow_.update(field_, quarry_.position);
        crowd_.step(field_, flow_, quarry_, tick_seconds, one_thread_);
    }
    [[nodiscard]] std::vector<glm::vec3> positions() const {
        std::vector<glm::vec3> feet(crowd_.size());
        for (std::size_t row = 0; row < feet.size(); ++row) feet[row] = crowd_.agents().position(row);
        return feet;
    }

private:
    const crowd::WalkField& field_;
    crowd::Workers one_thread_{1};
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

void print_row(std::string_view stage, std::string_view name, const Timings& timings,
               const std::vector<glm::vec3>& feet) {
    const Percentiles times = timings.percentiles();
    fmt::print("| {} | {} | {:.3f} | {:.3f} | {:.1f}% | {:.1f} m |\n", stage, name, times.p50, times.p99,
               100.0f * test::overlapping_share(feet, tuning.radius), mean_distance(feet));
    std::fflush(stdout);
}

// The two take turns, so that a busy moment on the machine slows both. Returns how many times as fast ours
// is.
double run_stage(Ours& ours, Peer& peer, int from_second, int to_second) {
    constexpr int turn = 12;  // ticks
    Timings our_times;
    Timings peer_times;
    for (int tick = from_second * ticks_per_second; tick < to_second * ticks_per_second; tick += turn) {
        for (int i = 0; i < turn; ++i) our_times.time([&] { ours.step(); });
        for (int i = 0; i < turn; ++i) peer_times.time([&] { peer.step(); });
    }
    const std::string stage = fmt::format("{} to {} s", from_second, to_second);
    print_row(stage, "Swathe", our_times, ours.positions());
    print_row(stage, "DetourCrowd", peer_times, peer.positions());
    return peer_times.percentiles().p50 / our_times.percentiles().p50;
}

void compare() {
    const Scene scene = make_scene(10'000, 0.5f);
    fmt::print(
        "{} agents in a {:.0f} m yard with {} boxes, {:.1f} m from the goal on average; one thread; {}\n\n",
        scene.starts.size(), scene.width, scene.boxes, mean_distance(scene.starts), crowd::vector_target());
    fmt::print(
        "| stage | crowd | median ms | p99 ms | overlapping | from the goal |\n| --- | --- | --- | --- | --- "
        "| --- |\n");
    Ours ours(scene);
    Peer peer(scene);
    std::string ratios;
    for (const auto& [from, to] : {std::pair(0, 2), {2, 10}}) {
        ratios += fmt::format("From {} to {} s, Swathe is {:.1f} times as fast.\n", from, to,
                              run_stage(ours, peer, from, to));
    }
    fmt::print("\n{}", ratios);
}

}  // namespace
}  // namespace swathe::bench

int main() {
    try {
        swathe::bench::compare();
    } catch (const std::exception& error) {
        std::fprintf(stderr, "bench_crowd: %s\n", error.what());
        return 1;
    }
}
