#pragma once

#include <memory>
#include <vector>

#include "core/math.hpp"

class dtNavMesh;  // NOLINT(readability-identifier-naming)

namespace swathe::nav {

struct Tile;

// Polygons that one walker can find a way across.
class NavMesh {
public:
    NavMesh(glm::vec3 origin, int tiles);
    ~NavMesh();
    NavMesh(NavMesh&&) noexcept;
    NavMesh& operator=(NavMesh&&) noexcept;

    // Takes the tile's polygons.
    void add(Tile& tile);
    // Fills `points` with the corners of the shortest way, or empties it if there is none.
    // Heights are only as good as the voxels. One caller at a time.
    void find_path(glm::vec3 from, glm::vec3 to, std::vector<glm::vec3>& points) const;

    // For Detour's other tools.
    [[nodiscard]] dtNavMesh& detour() const;

private:
    struct Detour;
    std::unique_ptr<Detour> detour_;
};

}  // namespace swathe::nav
