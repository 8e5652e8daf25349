#include "nav/nav_mesh.hpp"

#include <recastnavigation/DetourNavMesh.h>

#include "nav/detour_mesh.hpp"
#include "nav/graph_builder.hpp"
#include "nav/search.hpp"

namespace swathe::nav {

struct NavMesh::Parts {
    Parts(glm::vec3 origin, glm::ivec2 tile_counts) : size(tile_counts), builder(origin, tile_counts) {}

    glm::ivec2 size;
    GraphBuilder builder;
    int tiles_added = 0;
    Graph graph;
    Search search;
    std::vector<Spot> bends;
    std::vector<PlacedTile> tiles;
    std::unique_ptr<dtNavMesh> detour;
};

NavMesh::NavMesh(glm::vec3 origin, glm::ivec2 tiles) : parts_(std::make_unique<Parts>(origin, tiles)) {}
NavMesh::~NavMesh() = default;
NavMesh::NavMesh(NavMesh&&) noexcept = default;
NavMesh& NavMesh::operator=(NavMesh&&) noexcept = default;

void NavMesh::add(TilePolygons tile) {
    const glm::ivec2 size = parts_->size;
    const int index = parts_->tiles_added++;
    parts_->builder.add(tile);
    if (!tile.polygons.empty()) parts_->tiles.push_back({{index % size.x, index / size.x}, std::move(tile)});
    if (parts_->tiles_added == size.x * size.y) parts_->graph = std::move(parts_->builder).finish();
}

void NavMesh::find_path(glm::vec3 from, glm::vec3 to, std::vector<glm::vec3>& points) const {
    points.clear();
    const Graph& graph = parts_->graph;
    const std::optional<Graph::Place> start = graph.nearest(from);
    const std::optional<Graph::Place> end = graph.nearest(to);
    if (!start || !end || !parts_->search.run(graph, *start, *end, parts_->bends)) return;
    points.push_back(start->point);
    for (const Spot bend : parts_->bends) points.push_back(graph.point_at(bend, 0.0f));
    points.push_back(horizontal(end->point));
}

std::optional<glm::vec3> NavMesh::reachable_near(glm::vec3 from, glm::vec3 to) const {
    const Graph& graph = parts_->graph;
    const std::optional<Graph::Place> start = graph.nearest(from);
    const std::optional<Graph::Place> end = graph.nearest(to);
    if (!start || !end || graph.polygons[start->polygon].island != graph.polygons[end->polygon].island)
        return std::nullopt;
    return end->point;
}

const Graph& NavMesh::graph() const {
    return parts_->graph;
}

void NavMesh::for_each_edge_near(glm::vec3 point, float reach,
                                 FunctionRef<void(const MeshEdge&)> visit) const {
    for (const PlacedTile& placed : parts_->tiles) {
        const TilePolygons& tile = placed.polygons;
        if (!tile.bounds.grown(reach).contains(point)) continue;
        const glm::vec3 voxel{tile.grain.size(), voxel_height, tile.grain.size()};
        for (std::size_t index = 0; index < tile.polygons.size(); ++index) {
            const TilePolygons::Polygon& polygon = tile.polygons[index];
            const auto corner = [&](int side) {
                const auto [x, y, z] = tile.vertices[polygon.vertices[side % polygon.sides()]];
                return tile.bounds.min + glm::vec3(x, y, z) * voxel;
            };
            for (int side = 0; side < polygon.sides(); ++side) {
                const std::uint16_t across = polygon.neighbours[side];
                // An edge that two polygons share is the first one's to report.
                if (across > index) visit({corner(side), corner(side + 1), across == TilePolygons::none});
            }
        }
    }
}

dtNavMesh& NavMesh::detour() const {
    if (!parts_->detour) parts_->detour = detour_mesh_of(parts_->tiles, parts_->graph.origin);
    return *parts_->detour;
}

}  // namespace swathe::nav
