#pragma once

#include <memory>
#include <span>

#include "nav/polygons.hpp"

class dtNavMesh;  // NOLINT(readability-identifier-naming)

namespace swathe::nav {

struct PlacedTile {
    glm::ivec2 place;
    TilePolygons polygons;
};

// The same polygons as Detour keeps them. The game does not use it: the benchmark's DetourCrowd does.
[[nodiscard]] std::unique_ptr<dtNavMesh> detour_mesh_of(std::span<const PlacedTile> tiles, glm::vec3 origin);

}  // namespace swathe::nav
