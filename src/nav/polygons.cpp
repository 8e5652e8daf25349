#include "nav/polygons.hpp"

#include <recastnavigation/Recast.h>

#include <cstring>

#include "nav/limits.hpp"

namespace swathe::nav {
namespace {

// Polygons do not cross from one area to another. With an area for each band of height, a polygon's
// vertices tell which storey it is on, however the ground rolls between them.
void mark_bands(Voxels& voxels) {
    constexpr int band = 12;  // voxels
    rcCompactHeightfield& floors = *voxels.floors;
    for (int span = 0; span < floors.spanCount; ++span) {
        const auto area = static_cast<unsigned char>(1 + floors.spans[span].y / band % RC_WALKABLE_AREA);
        floors.areas[span] = voxels.roomy[span] ? area : RC_NULL_AREA;
    }
}

// Cuts the floor into regions that have one run of spans in each row, and so no holes. Recast's own sweep
// overruns its buffer when a row has many storeys, and its watershed takes longer than the rest of the build.
class RegionSweep {
public:
    explicit RegionSweep(Voxels& voxels)
        : voxels_(voxels), floors_(*voxels.floors), run_of_(floors_.spanCount, no_run) {}

    void mark_regions() {
        const int border = voxels_.grain.border;
        const int end = floors_.width - border;
        for (int z = 0; z < floors_.width; ++z) {
            for (int x = 0; x < floors_.width; ++x) {
                const int margin = z < border ? 1 : z >= end ? 2 : x < border ? 3 : x >= end ? 4 : 0;
                const rcCompactCell column = floors_.cells[z * floors_.width + x];
                for (int span = column.index; span < column.index + column.count; ++span) {
                    if (floors_.areas[span] == RC_NULL_AREA) continue;
                    if (margin == 0) {
                        add_to_run(span);
                    } else {
                        floors_.spans[span].reg = static_cast<std::uint16_t>(RC_BORDER_REG | margin);
                    }
                }
            }
        }
        number_regions();
        for (int span = 0; span < floors_.spanCount; ++span) {
            if (run_of_[span] != no_run && is_alone(span)) pair_up(span);
        }
        floors_.borderSize = border;
    }

private:
    static constexpr int no_run = -1;
    static constexpr int many_runs = -2;

    struct Run {
        int north = no_run, south = no_run;  // the runs that it touches
        std::uint16_t region = 0;
    };

    [[nodiscard]] int run_beside(int span, Way way) const {
        const int beside = voxels_.next[span][way];
        return beside != no_span && floors_.areas[beside] == floors_.areas[span] ? run_of_[beside] : no_run;
    }

    void add_to_run(int span) {
        int run = run_beside(span, to_west);
        if (run == no_run) {
            run = static_cast<int>(runs_.size());
            runs_.emplace_back();
        }
        run_of_[span] = run;
        const int north = run_beside(span, to_north);
        if (north == no_run) return;
        const auto touch = [](int& known, int other) {
            known = known == no_run || known == other ? other : many_runs;
        };
        touch(runs_[run].north, north);
        touch(runs_[north].south, run);
    }

    // A run carries on the region to its north if the two touch only each other.
    void number_regions() {
        std::uint16_t regions = 4;  // the margins
        for (Run& run : runs_) {
            const bool carries_on = run.north >= 0 && runs_[run.north].south != many_runs;
            run.region = carries_on ? runs_[run.north].region : ++regions;
            if (regions == RC_BORDER_REG) reject_intricate_tile(voxels_.region);
        }
        for (int span = 0; span < floors_.spanCount; ++span) {
            if (run_of_[span] != no_run) floors_.spans[span].reg = runs_[run_of_[span]].region;
        }
        floors_.maxRegions = regions;
    }

    [[nodiscard]] int region_beside(int span, int way) const {
        const int beside = voxels_.next[span][way];
        return beside == no_span ? 0 : floors_.spans[beside].reg;
    }

    [[nodiscard]] bool is_alone(int span) const {
        for (int way = 0; way < 4; ++way) {
            if (region_beside(span, way) == floors_.spans[span].reg) return false;
        }
        return true;
    }

    // Recast traces no outline round a region of one span, which would leave a hole. So it joins a neighbour
    // or, if it is all there is of a passage across the tile's corner, takes one more span from the
    // clearance.
    void pair_up(int span) {
        const auto join = [this](int member, int host) {
            floors_.spans[member].reg = floors_.spans[host].reg;
            floors_.areas[member] = floors_.areas[host];
        };
        std::vector<int> inward;
        for (int way = 0; way < 4; ++way) {
            const int region = region_beside(span, way);
            if (region >= RC_BORDER_REG) {
                inward.push_back(voxels_.next[span][(way + 2) % 4]);
            } else if (region != 0) {
                join(span, voxels_.next[span][way]);
                return;
            }
        }
        if (inward.size() == 2 && inward.front() != no_span) join(inward.front(), span);
    }

    const Voxels& voxels_;
    rcCompactHeightfield& floors_;
    std::vector<int> run_of_;  // by span
    std::vector<Run> runs_;
};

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
    const float outline_error = voxels.grain.per_cell == 1 && !is_open_ground(voxels) ? 0.2f : 0.8f;
    mark_bands(voxels);
    RegionSweep(voxels).mark_regions();

    rcContext context(false);
    const Owned<rcContourSet> outlines(rcAllocContourSet(), rcFreeContourSet);
    if (!rcBuildContours(&context, *voxels.floors, outline_error, 0, *outlines,
                         RC_CONTOUR_TESS_WALL_EDGES | RC_CONTOUR_TESS_AREA_EDGES))
        reject_intricate_tile(voxels.region);
    if (outlines->nconts == 0) return {};
    keep_border_vertices(*outlines);
    const Owned<rcPolyMesh> mesh(rcAllocPolyMesh(), rcFreePolyMesh);
    if (!rcBuildPolyMesh(&context, *outlines, TilePolygons::most_sides, *mesh) ||
        mesh->npolys >= TilePolygons::on_border)
        reject_intricate_tile(voxels.region);
    if (mesh->npolys == 0) return {};

    TilePolygons tile;
    tile.grain = voxels.grain;
    tile.bounds = {{mesh->bmin[0], mesh->bmin[1], mesh->bmin[2]},
                   {mesh->bmax[0], mesh->bmax[1], mesh->bmax[2]}};
    tile.vertices.resize(mesh->nverts);
    tile.polygons.resize(mesh->npolys);
    std::memcpy(tile.vertices.data(), mesh->verts, std::span(tile.vertices).size_bytes());
    std::memcpy(tile.polygons.data(), mesh->polys, std::span(tile.polygons).size_bytes());
    return tile;
}

}  // namespace swathe::nav
