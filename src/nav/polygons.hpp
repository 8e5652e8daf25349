#pragma once

#include "nav/grain.hpp"

namespace swathe::nav {

struct Voxels;

// A tile's convex polygons, as Recast lays them out.
struct TilePolygons {
    static constexpr int most_sides = 6;
    static constexpr std::uint16_t none = 0xffff;
    static constexpr std::uint16_t on_border = 0x8000;  // plus the Way out of the tile

    struct Polygon {
        std::array<std::uint16_t, most_sides> vertices;    // filled up with `none`
        std::array<std::uint16_t, most_sides> neighbours;  // across the edge that follows each vertex

        [[nodiscard]] static Polygon empty() {
            Polygon polygon{};
            polygon.vertices.fill(none);
            polygon.neighbours.fill(none);
            return polygon;
        }
        [[nodiscard]] int sides() const {
            return static_cast<int>(std::ranges::find(vertices, none) - vertices.begin());
        }
    };

    Grain grain = coarse_grain;
    Bounds bounds;
    std::vector<std::array<std::uint16_t, 3>> vertices;  // voxels from bounds.min
    std::vector<Polygon> polygons;
    std::vector<Paving> pavings;  // by polygon
};

// Covers the floor that has room for a body. It uses up the voxels.
[[nodiscard]] TilePolygons polygons_of(Voxels& voxels);

}  // namespace swathe::nav
