#include "level/arena/access.hpp"

#include "level/arena/ramps.hpp"
#include "level/arena/walks.hpp"

namespace swathe::level {
namespace {

constexpr std::size_t largest_pit = 7;  // blocks

// Two sweeps are enough: each carries the lowest heights across the grid in two of the four directions.
void pull_cliffs_down(Layout& layout) {
    const Place last{layout.size() - 1};
    for (const int sense : {1, -1}) {
        layout.for_each_place([&](Place in_order) {
            const Place at = sense > 0 ? in_order : last - in_order;
            for (const Place behind : {at - Place{sense, 0}, at - Place{0, sense}}) {
                if (layout.holds(behind))
                    layout[at].height = std::min(layout[at].height, layout[behind].height + 1);
            }
        });
    }
}

// Visits each set of blocks that can be walked between.
template <class Visit>
void for_each_region(const Layout& layout, Visit visit) {
    Walks walks(layout.size());
    Squares<std::uint8_t> seen(layout.size());
    layout.for_each_place([&](Place start) {
        if (seen[start] != 0) return;
        const std::span<const Place> region = walks.search(layout, start);
        for (const Place at : region) seen[at] = 1;
        visit(region);
    });
}

// A small hollow would trap whoever dropped in, and a ramp would leave it no floor.
void fill_pits(Terrain& terrain) {
    const Layout before = terrain.layout;
    for_each_region(before, [&](std::span<const Place> region) {
        const auto drains = [&](Place at) {
            return terrain.zones[at] != Zone::wild || std::ranges::any_of(all_ways, [&](Toward way) {
                       const Place next = at + offset_of(way);
                       return before.holds(next) && before[next].height < before[at].height;
                   });
        };
        if (region.size() > largest_pit || std::ranges::any_of(region, drains)) return;
        for (const Place at : region) ++terrain.layout[at].height;
    });
}

// Lowers one block at the edge of each region that the plaza cannot reach, so that a ramp may fit or be
// needless. Returns whether there was any.
bool breach_cliffs(Terrain& terrain, const Layout& ramped) {
    Walks from_plaza(ramped.size());
    const std::size_t reached = from_plaza.search(ramped, Place{ramped.size() / 2}).size();
    if (reached == static_cast<std::size_t>(ramped.size()) * ramped.size()) return false;

    const Layout before = terrain.layout;
    for_each_region(ramped, [&](std::span<const Place> region) {
        if (from_plaza.reached(region.front())) return;
        std::optional<Place> breach;
        for (const Place at : region) {
            for (const Toward way : all_ways) {
                const Place next = at + offset_of(way);
                if (!before.holds(next) || !from_plaza.reached(next)) continue;
                const Place higher = before[next].height > before[at].height ? next : at;
                if (before[higher].height == 0) continue;
                if (!breach || terrain.zones[*breach] > terrain.zones[higher]) breach = higher;
            }
        }
        // The region's mirror image would choose a breach of its own, so the left one speaks for both.
        const bool on_the_left =
            std::ranges::any_of(region, [&](Place at) { return 2 * at.x < before.size(); });
        if (!breach || !on_the_left) return;
        for (const Place at : {*breach, before.mirror(*breach)})
            terrain.layout[at].height = before[at].height - 1;
    });
    return true;
}

}  // namespace

// This ends, since every round lowers a block and a flat arena needs no ramps.
Layout make_accessible(Terrain terrain, std::uint64_t seed) {
    pull_cliffs_down(terrain.layout);
    fill_pits(terrain);
    while (true) {
        Layout ramped = with_ramps(terrain, seed);
        if (!breach_cliffs(terrain, ramped)) return ramped;
        pull_cliffs_down(terrain.layout);
    }
}

}  // namespace swathe::level
