#include "nav/detour_mesh.hpp"

#include <recastnavigation/DetourAlloc.h>
#include <recastnavigation/DetourNavMesh.h>
#include <recastnavigation/DetourNavMeshBuilder.h>

#include <stdexcept>

namespace swathe::nav {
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

}  // namespace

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

}  // namespace swathe::nav
