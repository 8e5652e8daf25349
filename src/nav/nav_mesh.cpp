#include "nav/nav_mesh.hpp"

#include <recastnavigation/DetourAlloc.h>
#include <recastnavigation/DetourNavMesh.h>
#include <recastnavigation/DetourNavMeshBuilder.h>

#include <stdexcept>

#include "nav/graph_builder.hpp"
#include "nav/search.hpp"
#include "nav/tile.hpp"

namespace swathe::nav {

struct PlacedTile {
    glm::ivec2 place;
    TilePolygons polygons;
};

namespace {

void require_room(bool succeeded) {
    if (!succeeded) throw std::runtime_error("the navigation mesh has more polygons than Detour can number");
}

void copy_to_detour(const TilePolygons& tile, glm::ivec2 place, dtNavMesh& mesh) {
    const std::vector<std::uint16_t> flags(tile.polygons.size(), 1);
    const std::vector<unsigned char> areas(tile.polygons.size());
    dtNavMeshCreateParams params{};
    params.verts = tile.vertices.front().data();
    params.vertCount = static_cast<int>(tile.vertices.size());
    params.polys = tile.polygons.front().vertices.data();
    params.polyAreas = areas.data();
    params.polyFlags = flags.data();
    params.polyCount = static_cast<int>(tile.polygons.size());
    params.nvp = TilePolygons::most_sides;
    params.tileX = place.x;
    params.tileY = place.y;
    std::copy_n(&tile.bounds.min.x, 3, params.bmin);
    std::copy_n(&tile.bounds.max.x, 3, params.bmax);
    params.walkableHeight = headroom * voxel_height;
    params.walkableRadius = crowd::cell_size;
    params.walkableClimb = coarse_grain.climb * voxel_height;
    params.cs = tile.grain.size();
    params.ch = voxel_height;
    unsigned char* data = nullptr;
    int bytes = 0;
    require_room(dtCreateNavMeshData(&params, &data, &bytes));
    const bool added = dtStatusSucceed(mesh.addTile(data, bytes, DT_TILE_FREE_DATA, 0, nullptr));
    if (!added) dtFree(data);
    require_room(added);
}

std::unique_ptr<dtNavMesh> detour_mesh_of(std::span<const PlacedTile> tiles, glm::vec3 origin) {
    dtNavMeshParams params{
        {origin.x, origin.y, origin.z}, tile_size, tile_size, static_cast<int>(tiles.size()) + 1, 1};
    for (const PlacedTile& tile : tiles)
        params.maxPolys = std::max(params.maxPolys, static_cast<int>(tile.polygons.polygons.size()));
    auto mesh = std::make_unique<dtNavMesh>();
    require_room(dtStatusSucceed(mesh->init(&params)));
    for (const PlacedTile& tile : tiles) copy_to_detour(tile.polygons, tile.place, *mesh);
    return mesh;
}

}  // namespace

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

void NavMesh::add(Tile& tile) {
    const glm::ivec2 size = parts_->size;
    const int index = parts_->tiles_added++;
    parts_->builder.add(tile.polygons);
    if (!tile.polygons.polygons.empty())
        parts_->tiles.push_back({{index % size.x, index / size.x}, std::move(tile.polygons)});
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
