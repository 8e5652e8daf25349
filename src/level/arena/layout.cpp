#include "level/arena/layout.hpp"

#include "level/arena/access.hpp"
#include "level/arena/fixtures.hpp"
#include "level/arena/terrain.hpp"

namespace swathe::level {
namespace {

// The height of a block's edge, and the ramp that tilts it if one does.
Block edge_of(const Block& block, Toward side) {
    if (block.ramp == side) return {block.height + 1};
    if (block.ramp == opposite(side)) return {block.height};
    return {block.height, block.ramp};
}

}  // namespace

bool joined(const Layout& layout, Place at, Toward way) {
    const Place next = at + offset_of(way);
    return layout.holds(next) && edge_of(layout[at], way) == edge_of(layout[next], opposite(way));
}

Layout generate_layout(std::uint64_t seed, int size) {
    Layout layout = make_accessible(sketch_terrain(seed, size), seed);
    add_fixtures(layout, seed);
    return layout;
}

}  // namespace swathe::level
