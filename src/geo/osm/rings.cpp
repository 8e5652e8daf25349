#include "geo/osm/rings.hpp"

// GCC cannot see that libosmium keeps strings past the ends of its objects.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic ignored "-Wstringop-overread"
#endif
#include <osmium/area/assembler.hpp>

namespace swathe::geo::osm {
namespace {

namespace memory = osmium::memory;

// Longitudes are counted from a nearby one, so that the antimeridian cuts nothing in two.
osmium::Location location_of(Spot spot, std::int32_t meridian) {
    constexpr std::int64_t half_turn = Spot::half_turn;
    const std::int64_t east =
        (std::int64_t{spot.lon} - meridian + 3 * half_turn) % (2 * half_turn) - half_turn;
    return {static_cast<std::int32_t>(east), spot.lat};
}

// Writes a way for each run and then their relation. A node's id is its place in the line that is returned.
Line write_objects(std::span<const Run> runs, memory::Buffer& buffer) {
    Line points;
    std::int64_t ways = 0;
    for (const Run& run : runs) {
        osmium::builder::WayBuilder way(buffer);
        way.set_id(++ways);
        osmium::builder::WayNodeListBuilder nodes(way);
        for (const Corner& corner : run) {
            nodes.add_node_ref(std::ssize(points), location_of(corner.spot, runs[0][0].spot.lon));
            points.push_back(corner.at);
        }
    }
    osmium::builder::RelationBuilder relation(buffer);
    osmium::builder::RelationMemberListBuilder members(relation);
    for (std::int64_t way = 1; way <= ways; ++way) members.add_member(osmium::item_type::way, way, "");
    return points;
}

Line ring_from(const osmium::NodeRefList& nodes, const Line& points) {
    Line ring;
    ring.reserve(nodes.size() - 1);
    for (std::size_t i = 0; i + 1 < nodes.size(); ++i) ring.push_back(points[nodes[i].ref()]);
    return ring;
}

std::string_view fault_in(const osmium::area::area_stats& stats) {
    if (stats.intersections > 0) return "its outline crosses itself";
    if (stats.open_rings > 0) return "its outline does not close";
    return "its outline encloses nothing";
}

}  // namespace

Assembled assemble(std::span<const Run> runs) {
    if (runs.empty()) return {{}, fault_in({})};
    constexpr std::size_t usual_size = 1024;  // bytes
    memory::Buffer input(usual_size);
    const Line points = write_objects(runs, input);
    input.commit();
    std::vector<const osmium::Way*> ways;
    ways.reserve(runs.size());
    for (const osmium::Way& way : input.select<osmium::Way>()) ways.push_back(&way);

    osmium::area::AssemblerConfig config;
    config.create_empty_areas = false;
    osmium::area::Assembler assembler(config);
    memory::Buffer output(usual_size);
    if (!assembler(*input.select<osmium::Relation>().begin(), ways, output) || output.committed() == 0)
        return {{}, fault_in(assembler.stats())};

    Assembled assembled;
    const auto& area = output.get<osmium::Area>(0);
    for (const osmium::OuterRing& outer : area.outer_rings()) {
        Polygon& polygon = assembled.polygons.emplace_back(Polygon{ring_from(outer, points)});
        for (const osmium::InnerRing& inner : area.inner_rings(outer))
            polygon.holes.push_back(ring_from(inner, points));
        wind(polygon);
    }
    return assembled;
}

}  // namespace swathe::geo::osm
