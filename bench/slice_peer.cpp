// CGAL's mesh processing is under the GPL, so a program that links this file is too. Nothing else links it.

#include "slice_peer.hpp"

#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>
#include <CGAL/Polygon_mesh_processing/clip.h>
#include <CGAL/Surface_mesh.h>

#include "core/timings.hpp"
#include "mesh/topology.hpp"

namespace swathe::bench {

std::optional<double> time_cgal_clip(const mesh::Mesh& posed, const Plane& plane) {
    using Kernel = CGAL::Exact_predicates_inexact_constructions_kernel;
    using Surface = CGAL::Surface_mesh<Kernel::Point_3>;
    const auto point = [](glm::dvec3 p) { return Kernel::Point_3(p.x, p.y, p.z); };
    Surface surface;
    std::vector<Surface::Vertex_index> made(posed.vertices.size());
    const std::vector<std::uint32_t> corners = mesh::welded_indices(posed);
    for (const std::uint32_t corner : corners) {
        if (!made[corner].is_valid())
            made[corner] = surface.add_vertex(point(posed.vertices[corner].position));
    }
    for (std::size_t i = 0; i < corners.size(); i += 3) {
        if (!surface.add_face(made[corners[i]], made[corners[i + 1]], made[corners[i + 2]]).is_valid())
            return std::nullopt;
    }
    const Kernel::Plane_3 knife(point(plane.point), point(plane.normal) - CGAL::ORIGIN);

    // It gives up on a surface that crosses itself where it is cut.
    Timings timings;
    bool done = false;
    try {
        timings.time([&] {
            done = CGAL::Polygon_mesh_processing::clip(surface, knife, CGAL::parameters::clip_volume(true));
        });
    } catch (const std::exception&) {
        return std::nullopt;
    }
    return done && CGAL::is_closed(surface) ? std::optional(timings.percentiles().max) : std::nullopt;
}

}  // namespace swathe::bench
