#include "nav/tile.hpp"

#include "nav/patches.hpp"

namespace swathe::nav {
namespace {

// The box round a long, slanting triangle covers many tiles that the triangle itself does not.
bool passes_by(const Triangle& triangle, const Bounds& region) {
    const glm::vec3 centre = region.centre();
    const auto parts_them = [&](glm::vec3 from, glm::vec3 to, glm::vec3 third) {
        const glm::vec3 across = glm::cross(to - from, up);
        const float reach = glm::dot(glm::abs(across), region.max - centre);
        const float edge = glm::dot(across, from - centre);
        const float tip = glm::dot(across, third - centre);
        return std::min(edge, tip) > reach || std::max(edge, tip) < -reach;
    };
    return parts_them(triangle.a, triangle.b, triangle.c) || parts_them(triangle.b, triangle.c, triangle.a) ||
           parts_them(triangle.c, triangle.a, triangle.b);
}

// Part of a world of big, square blocks, which has no gap or step that coarse voxels would miss.
bool is_blockwork(const Triangle& triangle, glm::vec3 origin) {
    constexpr float lattice = 2.0f;  // m
    constexpr float tolerance = 0.002f;
    for (const glm::vec3 corner : {triangle.a, triangle.b, triangle.c}) {
        const glm::vec3 steps = horizontal(corner - origin) / lattice;
        if (glm::distance(steps, glm::round(steps)) > tolerance) return false;
    }
    const Bounds bounds = triangle.bounds();
    const glm::vec3 size = bounds.max - bounds.min;
    return is_floor(triangle) || (std::min(size.x, size.z) < tolerance && size.y >= 1.0f);
}

// Fine voxels cost over ten times as much, so they are kept for the tiles that need them.
Voxels voxels_for(std::span<const Triangle> triangles, const Bounds& tile) {
    if (std::ranges::all_of(triangles, [&](const Triangle& each) { return is_blockwork(each, tile.min); }))
        return voxelise(triangles, tile, coarse_grain);
    if (std::ranges::all_of(triangles, is_floor)) {
        Voxels coarse = voxelise(triangles, tile, coarse_grain);
        if (is_open_ground(coarse)) return coarse;
    }
    return voxelise(triangles, tile, fine_grain);
}

}  // namespace

Tile build_tile(const GeometrySource& geometry, const Bounds& level, glm::ivec2 place) {
    const glm::vec3 corner = level.min + glm::vec3(place.x, 0, place.y) * tile_size;
    const Bounds tile{corner, {corner.x + tile_size, level.max.y, corner.z + tile_size}};
    const Bounds region = region_of(tile, coarse_grain);
    std::vector<Triangle> triangles;
    geometry.collect(region, triangles);
    std::erase_if(triangles, [&](const Triangle& triangle) { return passes_by(triangle, region); });
    if (std::ranges::none_of(triangles, is_floor)) return {};

    Voxels voxels = voxels_for(triangles, tile);
    return {patches_of(voxels, triangles), polygons_of(voxels)};
}

}  // namespace swathe::nav
