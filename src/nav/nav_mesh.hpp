#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "core/function_ref.hpp"
#include "core/math.hpp"

class dtNavMesh;  // NOLINT(readability-identifier-naming)

namespace swathe::nav {

struct Graph;
struct TilePolygons;

struct MeshEdge {
    glm::vec3 from, to;
    bool on_the_rim;  // no polygon is across it, and nor is another tile
};

// Polygons that one walker can find a way across.
class NavMesh {
public:
    NavMesh(glm::vec3 origin, glm::ivec2 tiles);
    ~NavMesh();
    NavMesh(NavMesh&&) noexcept;
    NavMesh& operator=(NavMesh&&) noexcept;

    // Tiles come in rows from north to south, and the last makes the mesh ready.
    void add(TilePolygons tile);
    // Fills `points` with the ends and corners of the shortest way, or empties it if there is none.
    // Only the first point has a height, and that is only as good as the voxels. One caller at a time.
    void find_path(glm::vec3 from, glm::vec3 to, std::vector<glm::vec3>& points) const;

    // The place to stand nearest `to`, if it is no more than a little off and `from` can walk there.
    [[nodiscard]] std::optional<glm::vec3> reachable_near(glm::vec3 from, glm::vec3 to) const;

    [[nodiscard]] const Graph& graph() const;

    // For drawing. Heights are only as good as the voxels.
    void for_each_edge_near(glm::vec3 point, float reach, FunctionRef<void(const MeshEdge&)> visit) const;

    // A copy for Detour's tools, made when it is first asked for.
    [[nodiscard]] dtNavMesh& detour() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace swathe::nav
