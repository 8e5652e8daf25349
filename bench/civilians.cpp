// How a town's people fare over some minutes, judged by the town's own geometry. docs/civilians.md gives the
// method. Arguments: a map, any elevation files, and any of civilians=5000 minutes=10 horde=0 radius=600
// threads=2.

#include <fmt/core.h>

#include <map>

#include "app/levels.hpp"
#include "core/laps.hpp"
#include "core/time.hpp"
#include "core/timings.hpp"
#include "game/game.hpp"
#include "support/overlap.hpp"

namespace swathe::bench {
namespace {

using game::Civilian;

struct Request {
    std::vector<std::string> files;
    std::map<std::string, int> numbers{
        {"civilians", 5000}, {"minutes", 10}, {"horde", 0}, {"radius", 600}, {"threads", 2}};
};

Request read_request(std::span<char*> arguments) {
    Request request;
    for (const std::string argument : arguments) {
        const std::size_t equals = argument.find('=');
        const auto number = request.numbers.find(argument.substr(0, equals));
        if (equals != std::string::npos && number != request.numbers.end()) {
            number->second = std::stoi(argument.substr(equals + 1));
        } else {
            request.files.push_back(argument);
        }
    }
    if (request.files.empty() || request.numbers["minutes"] < 1)
        throw std::runtime_error("give a map, perhaps its elevation, and at least one minute");
    return request;
}

std::shared_ptr<const level::Stage> load_town(const Request& request, crowd::Workers& workers) {
    return app::load_stage({.name = request.files[0],
                            .elevation{request.files.begin() + 1, request.files.end()},
                            .radius = static_cast<float>(request.numbers.at("radius"))},
                           workers);
}

// It knows nothing of the navmesh, or of what the civilians think.
class Inspector {
public:
    explicit Inspector(const level::Level& level)
        : solids_(level.world()),
          sealed_({level.stage()->sealed}),
          footways_({level.stage()->footways}),
          roadways_({level.stage()->roadways}),
          water_({level.stage()->deep_water}) {}

    void inspect(std::span<const Civilian> people) {
        std::vector<glm::vec3> feet;
        feet.reserve(people.size());
        for (const Civilian& one : people) {
            const Ray down{one.position + up * 0.6f, -up, 1.2f};
            const bool on_footway = footways_.cast(down).has_value();
            const std::optional<physics::RayHit> floor = solids_.cast(down);
            inside_ += is_inside(one.position + up);
            wet_ += water_.cast({one.position + up * 0.1f, up, 50.0f}).has_value();
            off_floor_ += !floor || std::abs(floor->point.y - one.position.y) > 0.2f;
            on_footway_ += on_footway;
            on_roadway_ += !on_footway && roadways_.cast(down);
            ++states_[static_cast<std::size_t>(one.state)];
            feet.push_back(one.position);
        }
        looks_ += std::ssize(people);
        overlapping_ += static_cast<double>(test::overlapping_share(feet, Civilian::radius)) *
                        static_cast<double>(people.size());
    }

    void print() const {
        const auto percent = [this](auto count) {
            return 100.0 * static_cast<double>(count) / static_cast<double>(looks_);
        };
        fmt::print("| inside a building | {} of {} sightings |\n| under water | {} |\n", inside_, looks_,
                   wet_);
        fmt::print("| over 0.2 m off the floor | {:.3f}% |\n", percent(off_floor_));
        fmt::print("| on a footway; on a roadway | {:.1f}%; {:.1f}% |\n", percent(on_footway_),
                   percent(on_roadway_));
        fmt::print("| overlapping another | {:.2f}% |\n", percent(overlapping_));
        fmt::print("| walking; waiting; fleeing | {:.1f}%; {:.1f}%; {:.1f}% |\n", percent(states_[0]),
                   percent(states_[1]), percent(states_[2]));
    }

private:
    // The first face of a building overhead is a roof, not a ceiling.
    [[nodiscard]] bool is_inside(glm::vec3 point) const {
        const std::optional<physics::RayHit> overhead = sealed_.cast({point, up, 1000.0f});
        return overhead && overhead->from_behind;
    }

    const physics::World& solids_;
    physics::World sealed_, footways_, roadways_, water_;
    std::int64_t looks_ = 0, inside_ = 0, wet_ = 0, off_floor_ = 0, on_footway_ = 0, on_roadway_ = 0;
    std::array<std::int64_t, 3> states_{};
    double overlapping_ = 0.0;
};

// Plays a minute, and returns how many never got 3 m from where they began it.
std::ptrdiff_t play_minute(game::Game& game, Inspector& inspector, Timings& ticks, Timings& stage) {
    const std::span<const Civilian> people = game.civilians().all();
    const std::vector<Civilian> before(people.begin(), people.end());
    std::vector<bool> moved(people.size());
    Laps laps;
    for (int second = 1; second <= 60; ++second) {
        for (int tick = 0; tick < ticks_per_second; ++tick) {
            laps.resume();
            ticks.time([&] { game.tick({}, &laps); });
            stage.add(laps.take()[static_cast<std::size_t>(Lap::civilians)]);
        }
        for (std::size_t i = 0; i < people.size(); ++i)
            moved[i] = moved[i] || glm::distance(people[i].position, before[i].position) > 3.0f;
        if (second % 10 == 0) inspector.inspect(people);
    }
    return std::count(moved.begin(), moved.end(), false);
}

void judge(const Request& request) {
    crowd::Workers workers(request.numbers.at("threads"));
    game::Game game({.horde = request.numbers.at("horde"),
                     .invulnerable = true,
                     .stage = load_town(request, workers),
                     .civilians = request.numbers.at("civilians")},
                    workers);
    if (game.civilians().all().empty()) throw std::runtime_error("there is nobody to judge");
    Inspector inspector(game.level());
    inspector.inspect(game.civilians().all());
    Timings ticks;
    Timings stage;
    std::ptrdiff_t stuck = 0;
    std::ptrdiff_t most_stuck = 0;
    for (int minute = 0; minute < request.numbers.at("minutes"); ++minute) {
        stuck = play_minute(game, inspector, ticks, stage);
        most_stuck = std::max(most_stuck, stuck);
    }

    const game::Civilians::Tally tally = game.civilians().tally();
    fmt::print("| {} civilians, {} enemies, {} destinations | {} minutes |\n| --- | --- |\n",
               game.civilians().all().size(), game.horde().size(), game.level().stage()->destinations.size(),
               request.numbers.at("minutes"));
    fmt::print("| stuck in the last minute; in the worst | {}; {} |\n", stuck, most_stuck);
    inspector.print();
    fmt::print("| arrivals; followed by a wait | {}; {:.1f}% |\n", tally.arrivals,
               100.0 * static_cast<double>(tally.waits) /
                   static_cast<double>(std::max<std::int64_t>(tally.arrivals, 1)));
    fmt::print("| trips given up; searches | {}; {} |\n", tally.setbacks, tally.searches);
    for (const auto& [name, times] :
         {std::pair("civilians", stage.percentiles()), {"whole tick", ticks.percentiles()}})
        fmt::print("| {}: median; p99; max ms | {:.2f}; {:.2f}; {:.2f} |\n", name, times.p50, times.p99,
                   times.max);
}

}  // namespace
}  // namespace swathe::bench

int main(int count, char** arguments) {
    try {
        swathe::bench::judge(swathe::bench::read_request({arguments + 1, arguments + count}));
    } catch (const std::exception& error) {
        std::fprintf(stderr, "bench_civilians: %s\n", error.what());
        return 1;
    }
}
