#include "nav/nav_mesh.hpp"

#include <recastnavigation/DetourNavMesh.h>
#include <recastnavigation/DetourNavMeshQuery.h>

#include <bit>
#include <stdexcept>

#include "nav/tile.hpp"

namespace swathe::nav {
namespace {

constexpr int reference_bits = 22;                 // shared between a polygon's tile and its index there
constexpr int most_nodes = 65535;                  // Detour's limit for one search
constexpr glm::vec3 snap_reach{1.5f, 2.0f, 1.5f};  // m from a point to the polygon that it stands for

void require(dtStatus status) {
    if (dtStatusFailed(status)) throw std::runtime_error("Detour could not hold the navigation mesh");
}

}  // namespace

struct NavMesh::Detour {
    dtNavMesh mesh;
    dtNavMeshQuery query;
    dtQueryFilter filter;
    std::vector<dtPolyRef> corridor;
    std::vector<glm::vec3> corners;
};

NavMesh::NavMesh(glm::vec3 origin, int tiles) : detour_(std::make_unique<Detour>()) {
    const auto tile_bits = static_cast<int>(std::bit_width(static_cast<unsigned>(tiles - 1)));
    const dtNavMeshParams params{{origin.x, origin.y, origin.z},
                                 tile_size,
                                 tile_size,
                                 tiles,
                                 1 << std::min(reference_bits - tile_bits, 16)};
    require(detour_->mesh.init(&params));
    const int nodes = std::min(2048 + 256 * tiles, most_nodes);
    require(detour_->query.init(&detour_->mesh, nodes));
    detour_->corridor.resize(nodes);
    detour_->corners.resize(nodes);
}

NavMesh::~NavMesh() = default;
NavMesh::NavMesh(NavMesh&&) noexcept = default;
NavMesh& NavMesh::operator=(NavMesh&&) noexcept = default;

dtNavMesh& NavMesh::detour() const {
    return detour_->mesh;
}

void NavMesh::add(Tile& tile) {
    if (!tile.polygons) return;
    require(detour_->mesh.addTile(tile.polygons.get(), tile.polygon_bytes, DT_TILE_FREE_DATA, 0, nullptr));
    [[maybe_unused]] const unsigned char* now_the_meshes = tile.polygons.release();
}

void NavMesh::find_path(glm::vec3 from, glm::vec3 to, std::vector<glm::vec3>& points) const {
    auto& [mesh, query, filter, corridor, corners] = *detour_;
    points.clear();
    dtPolyRef first = 0;
    dtPolyRef last = 0;
    glm::vec3 start{0.0f};
    glm::vec3 end{0.0f};
    query.findNearestPoly(&from.x, &snap_reach.x, &filter, &first, &start.x);
    query.findNearestPoly(&to.x, &snap_reach.x, &filter, &last, &end.x);
    if (first == 0 || last == 0) return;

    const auto room = static_cast<int>(corridor.size());
    int polygons = 0;
    query.findPath(first, last, &start.x, &end.x, &filter, corridor.data(), &polygons, room);
    if (polygons == 0 || corridor[polygons - 1] != last) return;
    int count = 0;
    query.findStraightPath(&start.x, &end.x, corridor.data(), polygons, &corners[0].x, nullptr, nullptr,
                           &count, room, DT_STRAIGHTPATH_AREA_CROSSINGS);
    points.assign(corners.begin(), corners.begin() + count);
}

}  // namespace swathe::nav
