#include "nav/polygons.hpp"

#include <cstring>
#include <memory>

#include "nav/limits.hpp"
#include "nav/merging.hpp"
#include "nav/regions.hpp"
#include "nav/straightening.hpp"

namespace swathe::nav {
namespace {

template <class Data>
using Owned = std::unique_ptr<Data, void (*)(Data*)>;

bool trace_outlines(Voxels& voxels, float error, rcContourSet& outlines) {
    Regions regions = mark_regions(voxels);
    rcCompactHeightfield floors;
    floors.width = floors.height = voxels.grain.width();
    floors.spanCount = voxels.span_count;
    floors.borderSize = voxels.grain.border;
    floors.maxRegions = regions.count;
    rcVcopy(floors.bmin, &voxels.region.min.x);
    rcVcopy(floors.bmax, &voxels.region.max.x);
    floors.cs = voxels.grain.size();
    floors.ch = voxel_height;
    floors.cells = voxels.columns.data();
    floors.spans = voxels.spans.data();
    floors.areas = regions.areas.data();
    rcContext context(false);
    const bool traced = rcBuildContours(&context, floors, error, 0, outlines,
                                        RC_CONTOUR_TESS_WALL_EDGES | RC_CONTOUR_TESS_AREA_EDGES);
    // They were only lent.
    floors.cells = nullptr;
    floors.spans = nullptr;
    floors.areas = nullptr;
    return traced;
}

// Recast would remove the vertices where regions meet on the tile's border, and beside a wall that pulls the
// whole edge off the border.
void keep_border_vertices(const rcContourSet& outlines) {
    for (const rcContour& outline : std::span(outlines.conts, outlines.nconts)) {
        for (int vertex = 0; vertex < outline.nverts; ++vertex)
            outline.verts[4 * vertex + 3] &= ~RC_BORDER_VERTEX;
    }
}

}  // namespace

TilePolygons polygons_of(Voxels& voxels) {
    // In voxels. Straightening a wall by most of a coarse one would use up the clearance.
    const float outline_error = voxels.grain.per_cell == 1 && !is_open_ground(voxels) ? 0.2f : 0.99f;
    if (voxels.span_count == 0) return {};
    const Owned<rcContourSet> outlines(rcAllocContourSet(), rcFreeContourSet);
    if (!trace_outlines(voxels, outline_error, *outlines)) reject_intricate_tile(voxels.region);
    if (outlines->nconts == 0) return {};
    keep_border_vertices(*outlines);
    if (voxels.grain.per_cell > 1) straighten_seams(*outlines);
    rcContext context(false);
    const Owned<rcPolyMesh> mesh(rcAllocPolyMesh(), rcFreePolyMesh);
    if (!rcBuildPolyMesh(&context, *outlines, 3, *mesh) || mesh->npolys >= TilePolygons::on_border)
        reject_intricate_tile(voxels.region);
    if (mesh->npolys == 0) return {};

    TilePolygons tile;
    tile.grain = voxels.grain;
    tile.bounds = {{mesh->bmin[0], mesh->bmin[1], mesh->bmin[2]},
                   {mesh->bmax[0], mesh->bmax[1], mesh->bmax[2]}};
    tile.vertices.resize(mesh->nverts);
    tile.polygons.resize(mesh->npolys, TilePolygons::Polygon::empty());
    std::memcpy(tile.vertices.data(), mesh->verts, std::span(tile.vertices).size_bytes());
    for (std::size_t index = 0; index < tile.polygons.size(); ++index) {
        std::copy_n(&mesh->polys[6 * index], 3, tile.polygons[index].vertices.begin());
        std::copy_n(&mesh->polys[6 * index + 3], 3, tile.polygons[index].neighbours.begin());
    }
    tile.pavings.resize(mesh->npolys);
    std::ranges::transform(std::span(mesh->areas, mesh->npolys), tile.pavings.begin(), paving_of);
    merge_triangles(tile, std::span(mesh->areas, mesh->npolys));
    return tile;
}

}  // namespace swathe::nav
