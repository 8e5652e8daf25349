#include "level/arena/ramps.hpp"

#include "core/hash.hpp"
#include "level/arena/walks.hpp"

namespace swathe::level {
namespace {

constexpr int widest_ramp = 3;     // blocks
constexpr int longest_detour = 8;  // strides from a cliff's foot to its top; any more is worth a ramp

// A row of ramp blocks, side by side. Where it stands on the upper terrace, it is cut into it.
struct Site {
    Place first;
    Toward way;
    int width;
    std::uint64_t rank;

    [[nodiscard]] Place block(int i) const { return first + along_side(way) * i; }
};

bool is_flat(const Layout& layout, Place at, int height) {
    return layout.holds(at) && layout[at] == Block{height};
}

// Whether a ramp on this block would lead from flat ground at `foot` to flat ground a step higher.
bool spans_a_step(const Terrain& terrain, const Layout& layout, Place at, Toward way, int foot) {
    if (!layout.holds(at) || terrain.zones[at] != Zone::wild) return false;
    if (!is_flat(layout, at - offset_of(way), foot) || !is_flat(layout, at + offset_of(way), foot + 1))
        return false;
    for (int z = at.y - 1; z <= at.y + 1; ++z) {
        for (int x = at.x - 1; x <= at.x + 1; ++x) {
            if (!layout.holds({x, z})) continue;
            const bool beside = x == at.x || z == at.y;
            if (layout[{x, z}].ramp || (beside && std::abs(layout[{x, z}].height - foot) > 1)) return false;
        }
    }
    return true;
}

bool fits(const Terrain& terrain, const Layout& layout, const Site& site) {
    const Place foot = site.first - offset_of(site.way);
    if (!layout.holds(foot)) return false;
    for (int i = 0; i < site.width; ++i) {
        if (!spans_a_step(terrain, layout, site.block(i), site.way, layout[foot].height)) return false;
    }
    return true;
}

// A site must be its own mirror image, or keep a block away from it.
bool suits_the_mirror(const Layout& layout, const Site& site) {
    const Place last = site.block(site.width - 1);
    const bool across = offset_of(site.way).x == 0 && layout.mirror(site.first) == last;
    return across || layout.mirror(last).x - last.x >= 2;
}

std::vector<Site> find_sites(const Terrain& terrain, std::uint64_t seed) {
    std::vector<Site> sites;
    terrain.layout.for_each_place([&](Place at) {
        for (const Toward way : all_ways) {
            for (Site site{at, way, 1, 0}; site.width <= widest_ramp && 2 * at.x < terrain.layout.size();
                 ++site.width) {
                if (!fits(terrain, terrain.layout, site)) break;
                if (!suits_the_mirror(terrain.layout, site)) continue;
                // Ranks come from the place, so a repair elsewhere does not shuffle the ramps here.
                Hasher hasher;
                hasher.add(seed, at.x, at.y, static_cast<int>(way));
                const bool central = terrain.layout.mirror(at) == site.block(site.width - 1);
                const int priority = std::min(site.width, 2) + (central ? 1 : 0);
                site.rank =
                    std::uint64_t(priority) << 60U | (hasher.value() >> 8U << 2U) | std::uint64_t(site.width);
                sites.push_back(site);
            }
        }
    });
    std::ranges::stable_sort(sites, std::greater{}, &Site::rank);
    return sites;
}

void set_mirrored(Layout& layout, Place at, Block block) {
    layout[at] = block;
    if (block.ramp) block.ramp = mirrored(*block.ramp);
    layout[layout.mirror(at)] = block;
}

// Builds the ramp unless some neighbour that was joined to the site would have no short way to it.
void try_to_build(Layout& layout, const Site& site, Walks& walks) {
    std::array<Block, widest_ramp> before{};
    std::vector<Place> neighbours;
    for (int i = 0; i < site.width; ++i) {
        before[i] = layout[site.block(i)];
        for (const Toward way : all_ways) {
            if (joined(layout, site.block(i), way)) neighbours.push_back(site.block(i) + offset_of(way));
        }
    }
    const Block ramp{layout[site.first - offset_of(site.way)].height, site.way};
    for (int i = 0; i < site.width; ++i) set_mirrored(layout, site.block(i), ramp);
    walks.search(layout, site.first, site.width + 3);
    if (std::ranges::all_of(neighbours, [&](Place at) { return walks.reached(at); })) return;
    for (int i = 0; i < site.width; ++i) set_mirrored(layout, site.block(i), before[i]);
}

}  // namespace

Layout with_ramps(const Terrain& terrain, std::uint64_t seed) {
    Layout layout = terrain.layout;
    Walks walks(layout.size());
    for (const Site& site : find_sites(terrain, seed)) {
        if (!fits(terrain, layout, site)) continue;
        walks.search(layout, site.first - offset_of(site.way), longest_detour);
        if (!walks.reached(site.first + offset_of(site.way))) try_to_build(layout, site, walks);
    }
    return layout;
}

}  // namespace swathe::level
