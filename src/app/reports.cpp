#include "app/reports.hpp"

#include <fmt/core.h>

#include <fstream>
#include <nlohmann/json.hpp>

#include "app/frames.hpp"
#include "app/run.hpp"
#include "app/towns.hpp"
#include "app/values.hpp"
#include "core/time.hpp"

namespace swathe::app {
namespace {

using Json = nlohmann::ordered_json;

double rounded(double value) {
    return std::round(value * 1e4) / 1e4 + 0.0;
}

Json to_json(const Timings& timings) {
    const Percentiles times = timings.percentiles();
    return {{"p50", rounded(times.p50)},
            {"p99", rounded(times.p99)},
            {"max", rounded(times.max)},
            {"mean", rounded(times.mean)}};
}

// Without those that never ran, such as drawing with no picture.
Json to_json(const StageTimes& times) {
    Json stages = Json::object();
    for (std::size_t stage = 0; stage < all_laps; ++stage) {
        const auto lap = static_cast<Lap>(stage);
        if (times[lap].empty()) continue;
        const Percentiles spent = times[lap].percentiles();
        stages[std::string(name_of(lap))] = {{"mean", rounded(spent.mean)}, {"p99", rounded(spent.p99)}};
    }
    return stages;
}

// The most that was ever resident, or null where the system does not say. getrusage would count the program
// that started this one too.
Json peak_memory_mb() {
    std::ifstream status("/proc/self/status");
    for (std::string word; status >> word;) {
        if (double kilobytes = 0.0; word == "VmHWM:" && status >> kilobytes)
            return std::round(kilobytes / 102.4) / 10.0;
    }
    return nullptr;
}

Json to_json(const game::Result& result) {
    return {{"ending", game::ending_names[static_cast<std::size_t>(result.ending)]},
            {"ticks", result.ticks},
            {"wave", result.wave},
            {"kills", result.kills},
            {"slices", result.slices},
            {"score", result.score},
            {"course_seconds", rounded(result.race_seconds)}};
}

Json to_json(const game::Playback& playback) {
    const game::ReplayHead& head = playback.replay().head;
    Json result = to_json(head.result);
    result["state_hash"] = fmt::format("{:016x}", head.state_hash);
    return {{"format", head.format},
            {"rules", head.rules},
            {"date", head.occasion.date},
            {"truncated", playback.replay().truncated},
            {"ghost", playback.is_a_ghost()},
            {"matched", playback.matched() ? Json(*playback.matched()) : Json()},
            {"remark", playback.remark()},
            {"result", result}};
}

// A line for each field, and for each row of a table, which reads better than a line for each number.
std::string laid_out(const Json& object) {
    std::string text;
    for (const auto& field : object.items()) {
        std::string value;
        if (field.value().is_array() && !field.value().empty() && !field.value().front().is_number()) {
            for (const Json& item : field.value())
                value += (value.empty() ? "[\n    " : ",\n    ") +
                         item.dump(-1, ' ', false, Json::error_handler_t::replace);
            value += "\n  ]";
        } else if (field.value().is_object() && !field.value().empty() && field.value().front().is_object()) {
            for (const auto& row : field.value().items())
                value += fmt::format("{}\n    \"{}\": {}", value.empty() ? "{" : ",", row.key(),
                                     row.value().dump());
            value += "\n  }";
        } else {
            value = field.value().dump(-1, ' ', false, Json::error_handler_t::replace);
        }
        text += fmt::format("{}\n  \"{}\": {}", text.empty() ? "{" : ",", field.key(), value);
    }
    return text + "\n}\n";
}

void print(const Json& object) {
    fmt::print("{}", laid_out(object));
}

}  // namespace

std::string summary_of(const Run& run, const Frames* frames, const game::Result* best) {
    const game::Game& game = run.game();
    Json summary{{"seed", game.setup().seed},
                 {"difficulty", name_of(game.setup().difficulty)},
                 {"ticks", game.ticks()},
                 {"seconds", static_cast<double>(game.ticks()) / ticks_per_second},
                 {"wave", game.wave()},
                 {"kills", game.kills()},
                 {"slices", game.slices()},
                 {"score", game.score()},
                 {"health", rounded(static_cast<double>(game.player().health()))},
                 {"upgrades", Json::object()},
                 {"enemies_alive", game.horde().size()},
                 {"civilians", game.civilians().all().size()},
                 {"layouts", game.level().blocks() ? game.level().blocks()->layouts() : 1},
                 {"navmesh_builds", game.level().navigation_builds()},
                 {"state_hash", fmt::format("{:016x}", game.state_hash())},
                 {"tick_ms", to_json(run.times().ticks())},
                 {"stage_ms", to_json(run.times())},
                 {"peak_memory_mb", peak_memory_mb()}};
    for (const game::UpgradeCard& card : game.upgrades_taken())
        summary["upgrades"][std::string(card.name)] = card.rank;
    if (run.playback() != nullptr) summary["replay"] = to_json(*run.playback());
    if (game.level().blocks()) summary["arena_size"] = game.level().blocks()->layout().size();
    if (const auto& stage = game.level().stage(); stage && stage->scenery)
        summary["level_triangles"] = stage->scenery->mesh.triangle_count();
    if (const auto& race = game.race()) {
        summary["checkpoints"] = std::max(race->reached() - 1, 0);
        summary["finished"] = race->finished();
        summary["course_seconds"] = rounded(race->seconds());
    }
    if (best != nullptr) summary["best"] = to_json(*best);
    if (frames != nullptr) {
        summary["quality"] = quality_names[static_cast<std::size_t>(frames->quality)];
        summary["frame_ms"] = to_json(frames->times);
        summary["resolution_scale"] = rounded(frames->scale);
        summary["triangles"] = frames->last.triangles;
        summary["draw_calls"] = frames->last.draw_calls;
        for (std::size_t layer = 0; layer < ui::layer_names.size(); ++layer) {
            if (frames->overlay.shown()[layer]) summary["overlay"].push_back(ui::layer_names[layer]);
        }
    }
    return laid_out(summary);
}

void print_layout(const level::Layout& layout) {
    constexpr std::array ways{"+x", "-x", "+z", "-z"};
    Json heights = Json::array();
    constexpr std::array kinds{"panel", "climbable", "pad"};
    Json ramps = Json::array();
    Json fixtures = Json::array();
    layout.for_each_place([&](level::Place at) {
        heights[at.y].push_back(layout[at].height);
        if (const auto& fixture = layout[at].fixture) {
            fixtures.push_back({{"x", at.x},
                                {"z", at.y},
                                {"kind", kinds[static_cast<std::size_t>(fixture->kind)]},
                                {"side", ways[static_cast<std::size_t>(fixture->side)]}});
        }
        if (layout[at].ramp)
            ramps.push_back(
                {{"x", at.x}, {"z", at.y}, {"toward", ways[static_cast<std::size_t>(*layout[at].ramp)]}});
    });
    print({{"size", layout.size()},
           {"block", level::block_size},
           {"heights", heights},
           {"ramps", ramps},
           {"fixtures", fixtures}});
}

void print_city(const Town& town) {
    const city::Report& report = town.city.report;
    const auto tenths = [](auto value) { return std::round(10.0 * static_cast<double>(value)) / 10.0; };
    Json skipped = Json::array();
    for (const geo::Skipped& object : town.notes.skipped)
        skipped.push_back({{"id", object.id.text()}, {"reason", object.reason}});
    print({{"buildings", report.count.buildings},
           {"with_holes", report.count.with_holes},
           {"building_parts", report.count.parts},
           {"footprint_m2", tenths(report.count.footprint)},
           {"tallest_m", rounded(std::round(100.0 * static_cast<double>(report.count.tallest)) / 100.0)},
           {"roads", report.roads},
           {"destinations", report.destinations},
           {"size_m", {tenths(report.size.x), tenths(report.size.y)}},
           {"origin", {town.origin.lat, town.origin.lon}},
           {"triangles", town.city.scenery.mesh.triangle_count()},
           {"peak_memory_mb", peak_memory_mb()},
           {"credit", town.city.scenery.credit},
           {"warnings", town.notes.warnings},
           {"skipped", skipped}});
}

void print_route(std::span<const glm::vec3> points) {
    Json list = Json::array();
    double length = 0.0;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const glm::dvec3 point(points[i]);
        if (i > 0) length += glm::distance(point, glm::dvec3(points[i - 1]));
        list.push_back({rounded(point.x), rounded(point.y), rounded(point.z)});
    }
    print({{"reachable", !points.empty()}, {"length", rounded(length)}, {"points", list}});
}

}  // namespace swathe::app
