#include "nav/tile.hpp"

#include <recastnavigation/DetourAlloc.h>
#include <recastnavigation/DetourNavMesh.h>
#include <recastnavigation/DetourNavMeshBuilder.h>
#include <recastnavigation/Recast.h>

#include <stdexcept>

namespace swathe::nav {
namespace {

using crowd::cell_size;
using crowd::tile_cells;

constexpr float voxel_height = 0.1f;   // m
constexpr int headroom = 18;           // voxels
constexpr int climb = 7;               // voxels; a 45-degree ramp rises five in every cell
constexpr int clearance = 1;           // cells between a path and a wall
constexpr int border = clearance + 3;  // cells of the neighbouring tiles that Recast must see
constexpr int width = tile_cells + 2 * border;
constexpr float least_floor_normal = 0.64f;  // 50 degrees
constexpr float least_level_normal = 0.97f;

// Slopes get polygons of their own, so that a route has a point wherever the ground bends.
enum Area : unsigned char { wall = RC_NULL_AREA, sloping = 1, level_floor = 2 };

template <class Data>
using Owned = std::unique_ptr<Data, void (*)(Data*)>;

void require(bool succeeded) {
    if (!succeeded) throw std::runtime_error("Recast could not build a tile of the navigation mesh");
}

Area area_of(glm::vec3 normal) {
    if (normal.y < least_floor_normal) return wall;
    return normal.y < least_level_normal ? sloping : level_floor;
}

// A face that lies exactly on a cell's edge would also fill the cell beyond it, and tear the floor there.
Triangle tucked_in(const Triangle& triangle, glm::vec3 normal) {
    constexpr float tuck = 0.01f;  // m
    const glm::vec3 middle = (triangle.a + triangle.b + triangle.c) / 3.0f;
    const Triangle smaller{move_toward(triangle.a, middle, tuck), move_toward(triangle.b, middle, tuck),
                           move_toward(triangle.c, middle, tuck)};
    return area_of(normal) == wall ? smaller.moved(-tuck * normal) : smaller;
}

Owned<rcCompactHeightfield> voxelise(rcContext& context, std::span<const Triangle> triangles,
                                     const Bounds& region) {
    const Owned<rcHeightfield> solid(rcAllocHeightfield(), rcFreeHeightField);
    require(rcCreateHeightfield(&context, *solid, width, width, &region.min.x, &region.max.x, cell_size,
                                voxel_height));
    for (const Triangle& triangle : triangles) {
        const glm::vec3 normal = triangle.normal();
        const Triangle tucked = tucked_in(triangle, normal);
        require(
            rcRasterizeTriangle(&context, &tucked.a.x, &tucked.b.x, &tucked.c.x, area_of(normal), *solid, 1));
    }
    // Ledges are not filtered out: the horde drops from them, and erosion keeps paths off them.
    rcFilterLowHangingWalkableObstacles(&context, climb, *solid);
    rcFilterWalkableLowHeightSpans(&context, headroom, *solid);
    Owned<rcCompactHeightfield> floors(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
    require(rcBuildCompactHeightfield(&context, headroom, climb, *solid, *floors));
    return floors;
}

// Voxels make stairs of a slope, so each patch takes its height and tilt from the triangle that it lies on.
void fit_patches(std::span<crowd::Patch> patches, std::span<const std::size_t> starts,
                 const Triangle& triangle, glm::vec3 corner) {
    const glm::vec3 normal = triangle.normal();
    if (area_of(normal) == wall) return;
    const Bounds bounds = triangle.bounds();
    const glm::ivec3 low = glm::max(glm::ceil((bounds.min - corner) / cell_size - 0.5f), 0.0f);
    const glm::ivec3 high = glm::min(glm::floor((bounds.max - corner) / cell_size - 0.5f), tile_cells - 1.0f);
    const glm::vec2 slope = glm::vec2(normal.x, normal.z) / -normal.y;
    for (int z = low.z; z <= high.z; ++z) {
        for (int x = low.x; x <= high.x; ++x) {
            const glm::vec3 centre = corner + (glm::vec3(x, 0, z) + 0.5f) * cell_size;
            const auto within = [&](glm::vec3 a, glm::vec3 b) {
                return glm::cross(b - a, centre - a).y >= -1e-3f;
            };
            if (!within(triangle.a, triangle.b) || !within(triangle.b, triangle.c) ||
                !within(triangle.c, triangle.a))
                continue;
            const float height =
                triangle.a.y + glm::dot(slope, glm::vec2(centre.x - triangle.a.x, centre.z - triangle.a.z));
            const float rounding =
                0.5f * cell_size * (std::abs(slope.x) + std::abs(slope.y)) + 2.0f * voxel_height;
            for (std::size_t i = starts[z * tile_cells + x]; i < starts[z * tile_cells + x + 1]; ++i) {
                if (std::abs(patches[i].height - height) > rounding) continue;
                patches[i].height = height;
                patches[i].slope = slope;
            }
        }
    }
}

std::vector<crowd::Patch> patches_of(const rcCompactHeightfield& floors, std::span<const Triangle> triangles,
                                     const Bounds& region) {
    constexpr unsigned open_sky = 0xff;
    std::vector<crowd::Patch> patches;
    std::vector<std::size_t> starts{0};
    for (int z = 0; z < tile_cells; ++z) {
        for (int x = 0; x < tile_cells; ++x) {
            const rcCompactCell& column = floors.cells[(z + border) * width + x + border];
            for (const rcCompactSpan& span : std::span(floors.spans + column.index, column.count)) {
                crowd::Patch patch{
                    .x = x, .z = z, .height = region.min.y + static_cast<float>(span.y) * voxel_height};
                if (span.h != open_sky)
                    patch.ceiling = patch.height + static_cast<float>(span.h) * voxel_height;
                patches.push_back(patch);
            }
            starts.push_back(patches.size());
        }
    }
    for (const Triangle& triangle : triangles)
        fit_patches(patches, starts, triangle, region.min + border * cell_size);
    return patches;
}

// Recast's own erosion leaves the cell diagonal to a wall's corner, so paths would graze every corner.
void erode(rcCompactHeightfield& floors) {
    const auto step = [&floors](glm::ivec2 at, const rcCompactSpan& span, int way) -> const rcCompactSpan* {
        if (rcGetCon(span, way) == RC_NOT_CONNECTED) return nullptr;
        const rcCompactCell& column =
            floors.cells[(at.y + rcGetDirOffsetY(way)) * width + at.x + rcGetDirOffsetX(way)];
        return &floors.spans[column.index + rcGetCon(span, way)];
    };
    for (int index = 0; index < width * width; ++index) {
        const glm::ivec2 at{index % width, index / width};
        const rcCompactCell& column = floors.cells[index];
        for (int i = column.index; i < column.index + column.count; ++i) {
            for (int way = 0; way < 4; ++way) {
                const rcCompactSpan* next = step(at, floors.spans[i], way);
                const bool inland = next != nullptr && rcGetCon(*next, (way + 1) % 4) != RC_NOT_CONNECTED &&
                                    rcGetCon(*next, (way + 3) % 4) != RC_NOT_CONNECTED;
                if (!inland) floors.areas[i] = wall;
            }
        }
    }
}

Owned<rcPolyMesh> polygons_of(rcContext& context, rcCompactHeightfield& floors) {
    constexpr float outline_error = 0.8f;  // cells
    erode(floors);
    require(rcBuildDistanceField(&context, floors));
    require(rcBuildRegions(&context, floors, border, 0, 400));
    const Owned<rcContourSet> outlines(rcAllocContourSet(), rcFreeContourSet);
    require(rcBuildContours(&context, floors, outline_error, 0, *outlines));
    Owned<rcPolyMesh> polygons(rcAllocPolyMesh(), rcFreePolyMesh);
    if (outlines->nconts > 0) require(rcBuildPolyMesh(&context, *outlines, DT_VERTS_PER_POLYGON, *polygons));
    return polygons;
}

void pack_for_detour(rcPolyMesh& polygons, glm::ivec2 place, Tile& tile) {
    if (polygons.npolys == 0) return;
    std::fill_n(polygons.flags, polygons.npolys, 1);
    dtNavMeshCreateParams params{};
    params.verts = polygons.verts;
    params.vertCount = polygons.nverts;
    params.polys = polygons.polys;
    params.polyAreas = polygons.areas;
    params.polyFlags = polygons.flags;
    params.polyCount = polygons.npolys;
    params.nvp = polygons.nvp;
    params.tileX = place.x;
    params.tileY = place.y;
    std::copy_n(polygons.bmin, 3, params.bmin);
    std::copy_n(polygons.bmax, 3, params.bmax);
    params.walkableHeight = headroom * voxel_height;
    params.walkableRadius = clearance * cell_size;
    params.walkableClimb = climb * voxel_height;
    params.cs = cell_size;
    params.ch = voxel_height;
    unsigned char* data = nullptr;
    require(dtCreateNavMeshData(&params, &data, &tile.polygon_bytes));
    tile.polygons.reset(data);
}

}  // namespace

void FreeDetourData::operator()(unsigned char* data) const {
    dtFree(data);
}

Tile build_tile(const GeometrySource& geometry, const Bounds& level, glm::ivec2 place) {
    const glm::vec3 corner = level.min + glm::vec3(place.x, 0, place.y) * tile_size;
    // Half a voxel down, so that floors at round heights do not straddle two.
    Bounds region{corner - glm::vec3(border * cell_size, 1.5f * voxel_height, border * cell_size)};
    region.max = {region.min.x + width * cell_size, level.max.y + 1.0f, region.min.z + width * cell_size};
    std::vector<Triangle> triangles;
    geometry.collect(region, triangles);

    rcContext context(false);
    const Owned<rcCompactHeightfield> floors = voxelise(context, triangles, region);
    Tile tile{.patches = patches_of(*floors, triangles, region)};
    if (floors->spanCount > 0) pack_for_detour(*polygons_of(context, *floors), place, tile);
    return tile;
}

}  // namespace swathe::nav
