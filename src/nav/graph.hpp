#pragma once

#include <optional>
#include <span>

#include "nav/polygons.hpp"

namespace swathe::nav {

// A place on the map, in fine voxels from the level's corner. Every vertex is at whole numbers, so it is
// known exactly which side of a line it is on.
using Spot = glm::dvec2;

inline constexpr double spots_per_metre = fine_grain.per_cell / double{crowd::cell_size};

// Positive if `b` points to the left of `a`.
[[nodiscard]] inline double turn(Spot a, Spot b) {
    return a.x * b.y - a.y * b.x;
}

using PolygonId = std::uint32_t;
using PortalId = std::uint32_t;
using CornerId = std::uint32_t;
inline constexpr CornerId no_corner = ~CornerId{0};

// The polygons of all tiles, and the ways between them. GraphBuilder makes one.
struct Graph {
    // The stretch of a polygon's edge that leads into another. Right and left are as seen from inside.
    struct Portal {
        glm::ivec2 right, left;
        PolygonId to;
        CornerId right_corner = no_corner, left_corner = no_corner;
    };
    struct Polygon {
        std::array<glm::ivec2, TilePolygons::most_sides> vertices{};  // the last fills those that are left
        std::uint8_t sides = 0;
        Paving paving = Paving::plain;
        float low = 0.0f, high = 0.0f;  // m, its lowest and highest vertex
        std::uint32_t island = 0;       // the same for any two that a walk joins

        // From left to right, as seen from inside.
        [[nodiscard]] std::span<const glm::ivec2> outline() const { return {vertices.data(), sides}; }
    };
    // A vertex where a wall or a ledge juts out. A shortest way bends nowhere else.
    struct Corner {
        glm::ivec2 at;
        glm::ivec2 right_wall, left_wall;  // directions from it; the obstacle lies between them
        std::vector<PolygonId> polygons;
    };
    struct Place {
        PolygonId polygon;
        glm::vec3 point;
    };

    glm::vec3 origin{0.0f};
    glm::ivec2 tiles{0};
    std::vector<PolygonId> tile_starts{0};  // the first polygon of each tile, and one past the last
    std::vector<Polygon> polygons{};
    std::vector<PortalId> portal_starts{};  // the first portal out of each polygon, and one past the last
    std::vector<Portal> portals{};
    std::vector<Corner> corners{};

    [[nodiscard]] std::span<const Portal> portals_of(PolygonId id) const {
        return {portals.data() + portal_starts[id], portals.data() + portal_starts[id + 1]};
    }

    [[nodiscard]] Spot spot_of(glm::vec3 point) const;
    [[nodiscard]] glm::vec3 point_at(Spot spot, float height) const;
    // The nearest place to stand, if the point is no more than a little off the polygons.
    [[nodiscard]] std::optional<Place> nearest(glm::vec3 point) const;
};

}  // namespace swathe::nav
