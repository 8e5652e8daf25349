#include "nav/tile.hpp"

#include <bit>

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
bool is_blockwork(const Face& face, glm::vec3 origin) {
    const Triangle& triangle = face.triangle;
    constexpr float lattice = 2.0f;  // m
    constexpr float tolerance = 0.002f;
    for (const glm::vec3 corner : {triangle.a, triangle.b, triangle.c}) {
        const glm::vec3 steps = horizontal(corner - origin) / lattice;
        if (glm::distance(steps, glm::round(steps)) > tolerance) return false;
    }
    const Bounds bounds = triangle.bounds();
    const glm::vec3 size = bounds.max - bounds.min;
    return face.is_floor() || (std::min(size.x, size.z) < tolerance && size.y >= 1.0f);
}

std::vector<Triangle> triangles_in(const GeometrySource& geometry, const Bounds& region) {
    std::vector<Triangle> triangles;
    geometry.collect(region, triangles);
    std::erase_if(triangles, [&](const Triangle& triangle) { return passes_by(triangle, region); });
    return triangles;
}

std::vector<Face> faces_in(const GeometrySource& geometry, const Markings& markings, const Bounds& region) {
    const auto bits = [](const Triangle& triangle) {
        return std::bit_cast<std::array<std::uint32_t, 9>>(triangle);
    };
    const std::vector<Triangle> triangles = triangles_in(geometry, region);
    std::vector<Face> faces(triangles.begin(), triangles.end());
    std::vector<Triangle> sealed = triangles_in(markings.sealed, region);
    std::ranges::sort(sealed, {}, bits);
    for (Face& face : faces)
        face.is_lid = face.looks_up() && std::ranges::binary_search(sealed, bits(face.triangle), {}, bits);
    return faces;
}

// Fine voxels cost over ten times as much, so they are kept for the tiles that need them.
void voxelise_as_needed(std::span<const Face> faces, const Fence& fence, const Bounds& tile, Voxels& voxels) {
    const bool blockwork =
        std::ranges::all_of(faces, [&](const Face& face) { return is_blockwork(face, tile.min); });
    if (blockwork || std::ranges::all_of(faces, &Face::is_floor)) {
        voxelise(faces, fence, tile, coarse_grain, voxels);
        if (blockwork || is_open_ground(voxels)) return;
    }
    voxelise(faces, fence, tile, fine_grain, voxels);
}

}  // namespace

Tile build_tile(const GeometrySource& geometry, const Markings& markings, const Bounds& level,
                glm::ivec2 place) {
    const glm::vec3 corner = level.min + glm::vec3(place.x, 0, place.y) * tile_size;
    const Bounds tile{corner, {corner.x + tile_size, level.max.y, corner.z + tile_size}};
    const Bounds region = coarse_grain.region_of(tile);
    if (markings.fence.shuts_out(corner) && !markings.fence.may_cross(tile)) return {};
    const std::vector<Face> faces = faces_in(geometry, markings, region);
    if (std::ranges::none_of(faces, &Face::is_floor)) return {};

    // A megabyte that is fresh from the system would take longer to touch than the tile takes to build.
    thread_local Voxels voxels;
    voxelise_as_needed(faces, markings.fence, tile, voxels);
    pave(triangles_in(markings.roadways, region), Paving::roadway, voxels);
    pave(triangles_in(markings.footways, region), Paving::footway, voxels);
    return {patches_of(voxels, faces), polygons_of(voxels)};
}

}  // namespace swathe::nav
