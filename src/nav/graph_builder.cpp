#include "nav/graph_builder.hpp"

#include "core/disjoint_sets.hpp"

namespace swathe::nav {
namespace {

void mark_islands(Graph& graph) {
    DisjointSets islands;
    islands.reset(graph.polygons.size());
    for (PolygonId id = 0; id < graph.polygons.size(); ++id) {
        for (const Graph::Portal& portal : graph.portals_of(id)) islands.join(portal.to, id);
    }
    for (PolygonId id = 0; id < graph.polygons.size(); ++id) graph.polygons[id].island = islands.find(id);
}

// The directions in which a polygon's outline leaves a point on it: to the left, and to the right.
std::pair<Spot, Spot> outline_from(const Graph::Polygon& polygon, Spot at) {
    std::pair<Spot, Spot> ways{Spot(0.0), Spot(0.0)};
    Spot left = Spot(polygon.outline().back()) - at;
    for (const Spot vertex : polygon.outline()) {
        const Spot right = vertex - at;
        if (turn(left, right) == 0.0 && glm::dot(left, right) <= 0.0) {
            if (left != Spot(0.0)) ways.first = left;
            if (right != Spot(0.0)) ways.second = right;
        }
        left = right;
    }
    return ways;
}

// Goes round a vertex from the polygon where its wall ends to the one where the wall begins again.
// Following portals, not positions, keeps the storeys apart.
std::vector<PolygonId> fan_round(const Graph& graph, PolygonId id, glm::ivec2 at) {
    std::vector<PolygonId> fan;
    while (std::ranges::find(fan, id) == fan.end()) {
        fan.push_back(id);
        for (const Graph::Portal& portal : graph.portals_of(fan.back())) {
            if (portal.right == at) id = portal.to;
        }
    }
    return fan;
}

void add_if_corner(Graph& graph, std::vector<PolygonId> fan, glm::ivec2 at) {
    const Spot right_wall = outline_from(graph.polygons[fan.front()], at).second;
    const Spot left_wall = outline_from(graph.polygons[fan.back()], at).first;
    const double jut = turn(right_wall, left_wall);
    if (jut < 0.0 || (jut == 0.0 && glm::dot(right_wall, left_wall) < 0.0)) return;

    const auto corner = static_cast<CornerId>(graph.corners.size());
    for (const PolygonId id : fan) {
        for (PortalId each = graph.portal_starts[id]; each < graph.portal_starts[id + 1]; ++each) {
            Graph::Portal& portal = graph.portals[each];
            if (portal.left == at) portal.left_corner = corner;
            if (portal.right == at) portal.right_corner = corner;
        }
    }
    graph.corners.push_back({at, right_wall, left_wall, std::move(fan)});
}

void mark_corners(Graph& graph) {
    for (PolygonId id = 0; id < graph.polygons.size(); ++id) {
        const std::span<const Graph::Portal> portals = graph.portals_of(id);
        for (const Graph::Portal& portal : portals) {
            if (std::ranges::find(portals, portal.right, &Graph::Portal::left) == portals.end())
                add_if_corner(graph, fan_round(graph, id, portal.right), portal.right);
        }
    }
}

}  // namespace

GraphBuilder::GraphBuilder(glm::vec3 origin, glm::ivec2 tiles)
    : graph_{.origin = origin, .tiles = tiles}, south_(tiles.x) {}

void GraphBuilder::add(const TilePolygons& tile) {
    const auto index = static_cast<int>(graph_.tile_starts.size() - 1);
    const glm::ivec2 place{index % graph_.tiles.x, index / graph_.tiles.x};
    const auto vertex_of = [&](std::uint16_t vertex) {
        const auto [x, y, z] = tile.vertices[vertex];
        return Vertex{place * crowd::tile_cells * fine_grain.per_cell +
                          glm::ivec2(x, z) * (fine_grain.per_cell / tile.grain.per_cell),
                      tile.bounds.min.y + static_cast<float>(y) * voxel_height};
    };
    const PolygonId first = graph_.tile_starts.back();
    std::array<Border, 4> borders;
    for (const TilePolygons::Polygon& source : tile.polygons) {
        const auto id = static_cast<PolygonId>(graph_.polygons.size());
        const float height = vertex_of(source.vertices[0]).height;
        Graph::Polygon polygon{.sides = static_cast<std::uint8_t>(source.sides()),
                               .paving = tile.pavings[id - first],
                               .low = height,
                               .high = height};
        for (int side = 0, sides = polygon.sides; side < sides; ++side) {
            const Vertex left = vertex_of(source.vertices[side]);
            const Vertex right = vertex_of(source.vertices[(side + 1) % sides]);
            std::fill(polygon.vertices.begin() + side, polygon.vertices.end(), left.at);
            polygon.low = std::min(polygon.low, left.height);
            polygon.high = std::max(polygon.high, left.height);
            const std::uint16_t neighbour = source.neighbours[side];
            if (neighbour < TilePolygons::on_border) {
                exits_.push_back({id, {right.at, left.at, first + neighbour}});
            } else if (neighbour != TilePolygons::none) {
                borders[neighbour - TilePolygons::on_border].push_back({id, right, left});
            }
        }
        graph_.polygons.push_back(polygon);
    }
    graph_.tile_starts.push_back(static_cast<PolygonId>(graph_.polygons.size()));

    if (place.x > 0) stitch(east_, borders[to_west], 1);
    stitch(south_[place.x], borders[to_north], 0);
    east_ = std::move(borders[to_east]);
    south_[place.x] = std::move(borders[to_south]);
}

// Two tiles cut their common border in different places, so a portal is wherever two edges overlap.
void GraphBuilder::stitch(const Border& earlier, const Border& later, int along) {
    constexpr float same_storey = 1.4f;  // m; less than the headroom, and more than the vertices are out
    const auto height_at = [along](const BorderEdge& edge, float position) {
        const glm::vec2 ends{edge.right.at[along], edge.left.at[along]};
        return std::lerp(edge.right.height, edge.left.height, (position - ends.x) / (ends.y - ends.x));
    };
    for (const BorderEdge& a : earlier) {
        const auto [low, high] = std::minmax(a.right.at[along], a.left.at[along]);
        for (const BorderEdge& b : later) {
            glm::ivec2 right = a.right.at;
            glm::ivec2 left = a.left.at;
            right[along] = std::clamp(b.left.at[along], low, high);
            left[along] = std::clamp(b.right.at[along], low, high);
            if (right == left) continue;
            const float middle = 0.5f * static_cast<float>(right[along] + left[along]);
            if (std::abs(height_at(a, middle) - height_at(b, middle)) > same_storey) continue;
            exits_.push_back({a.polygon, {right, left, b.polygon}});
            exits_.push_back({b.polygon, {left, right, a.polygon}});
        }
    }
}

void GraphBuilder::group_portals() {
    std::vector<PortalId>& starts = graph_.portal_starts;
    starts.assign(graph_.polygons.size() + 1, 0);
    for (const Exit& exit : exits_) ++starts[exit.from + 1];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::vector<PortalId> next = starts;
    graph_.portals.resize(exits_.size());
    for (const Exit& exit : exits_) graph_.portals[next[exit.from]++] = exit.portal;
    exits_ = std::vector<Exit>();
}

Graph GraphBuilder::finish() && {
    group_portals();
    mark_islands(graph_);
    mark_corners(graph_);
    return std::move(graph_);
}

}  // namespace swathe::nav
