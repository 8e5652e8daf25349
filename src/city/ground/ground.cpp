#include "city/ground/ground.hpp"

#include <atomic>
#include <set>

#include "city/ground/barriers.hpp"
#include "city/ground/bridges.hpp"
#include "city/ground/furniture.hpp"
#include "city/ground/layers.hpp"
#include "city/ground/markings.hpp"
#include "city/ground/places.hpp"
#include "city/ground/trees.hpp"

namespace swathe::city::ground {
namespace {

// Those in play come first, since they take longest.
std::vector<geo::Box> blocks_of(const Survey& survey) {
    const geo::Box& extent = survey.relief.extent();
    const glm::ivec2 first = glm::floor(extent.min / block_size);
    const glm::ivec2 count = glm::ivec2(glm::ceil(extent.max / block_size)) - first;
    std::vector<geo::Box> blocks;
    blocks.reserve(count.x * count.y);
    for (int i = 0; i < count.x * count.y; ++i) {
        const glm::vec2 corner = glm::vec2(first + glm::ivec2(i % count.x, i / count.x)) * block_size;
        blocks.push_back({glm::max(corner, extent.min), glm::min(corner + block_size, extent.max)});
    }
    std::ranges::stable_sort(blocks, {}, [](const geo::Box& block) { return glm::length(block.centre()); });
    return blocks;
}

int count_roads(const Streets& streets) {
    std::set<geo::ObjectId> ways;
    for (const Street& street : streets.all) {
        if (!street.profile.is_rail()) ways.insert(street.way->id);
    }
    return static_cast<int>(ways.size());
}

// Each job has plots of its own, and they are gathered in order, so the threads leave no trace.
void run_jobs(const Setting& setting, std::size_t count, FunctionRef<void(std::size_t, Plots&)> job,
              std::vector<Draft>& drafts) {
    std::vector<Plots> plots(count, Plots(setting.site));
    setting.workers.for_each_range(count, 1,
                                   [&](std::size_t number, std::size_t) { job(number, plots[number]); });
    for (Plots& each : plots) each.move_into(drafts);
}

Spots build_land(const Setting& setting, const Survey& survey, std::vector<Draft>& drafts) {
    const std::vector<Layer> layers = layers_of(survey);
    const std::vector<geo::Box> blocks = blocks_of(survey);
    std::vector<Spots> found(blocks.size());
    std::atomic<std::size_t> done = 0;
    const auto job = [&](std::size_t block, Plots& plots) {
        found[block] = build_tiles(survey, blocks[block], layers, plots);
        setting.watcher(static_cast<float>(++done) / static_cast<float>(blocks.size()));
    };
    run_jobs(setting, blocks.size(), job, drafts);
    Spots all;
    for (const Spots& spots : found) {
        all.planted.insert(all.planted.end(), spots.planted.begin(), spots.planted.end());
        all.open.insert(all.open.end(), spots.open.begin(), spots.open.end());
    }
    return all;
}

}  // namespace
}  // namespace swathe::city::ground

namespace swathe::city {

Ground build_ground(const Setting& setting, std::span<const geo::Polygon> standing, geo::Notes& notes) {
    const ground::Survey survey(setting, standing);
    notes.skipped.insert(notes.skipped.end(), survey.streets.skipped.begin(), survey.streets.skipped.end());
    Ground built{.roads = ground::count_roads(survey.streets)};
    const ground::Spots spots = ground::build_land(setting, survey, built.drafts);
    ground::Clutter clutter;
    const auto job = [&](std::size_t number, ground::Plots& plots) {
        switch (number) {
            case 0: clutter.trees = build_trees(survey, spots.planted, plots); break;
            case 1: build_markings(survey, plots); break;
            case 2: build_bridges(survey, plots); break;
            case 3: clutter.barriers = build_barriers(survey, plots); break;
            case 4: clutter.lamps = build_lamps(survey, plots); break;
            case 5:
                build_fountains(survey, plots);
                build_benches_and_bollards(survey, plots);
                break;
            default: built.meeting_places = find_meeting_places(survey, spots.open);
        }
    };
    ground::run_jobs(setting, 7, job, built.drafts);
    built.spawn = find_spawn(survey, spots.open, clutter);
    // Nobody is to stand chatting in the player's face.
    std::erase_if(built.meeting_places,
                  [&](glm::vec3 place) { return built.spawn && glm::distance(place, *built.spawn) < 9.0f; });
    return built;
}

}  // namespace swathe::city
