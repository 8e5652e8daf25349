#include "nav/patches.hpp"

#include <optional>

namespace swathe::nav {
namespace {

using crowd::cell_size;
using crowd::tile_cells;

Floor walk(const Voxels& voxels, Floor floor, Way way, int steps) {
    for (; steps > 0 && floor; --steps) floor = voxels.beside(floor, way);
    return floor;
}

// The top of the first thing in the way of a body that goes straight on, and that is higher than `over`.
std::optional<int> wall_ahead(const Voxels& voxels, int column, int feet, int over, Way way) {
    for (int step = 0; step < voxels.grain.per_cell; ++step) {
        column += voxels.strides[way];
        for (int level = 0; level < voxels.solids.count(column); ++level) {
            const Solid solid = voxels.solids.at(column, level);
            if (solid.top > over && solid.bottom < feet + headroom) return solid.top;
        }
    }
    return std::nullopt;
}

// In voxels: how far a body must rise from this floor to go straight on.
int fence_ahead(const Voxels& voxels, Floor floor, Way way) {
    const int start = voxels.spans[floor.span].y;
    int feet = start;
    for (int over = start + voxels.grain.climb;
         const auto top = wall_ahead(voxels, floor.column, feet, over, way);)
        feet = over = *top;
    return feet - start;
}

// In voxels. Recast's own record of it stops at 255.
std::optional<int> room_over(const Voxels& voxels, Floor floor) {
    for (int level = 1; level < voxels.solids.count(floor.column); ++level) {
        const int room = voxels.solids.at(floor.column, level).bottom - voxels.spans[floor.span].y;
        if (room > 0) return room;
    }
    return std::nullopt;
}

bool has_room_in_cell(const Voxels& voxels, Floor centre) {
    const int half = voxels.grain.per_cell / 2;
    for (int z = -half; z <= half; ++z) {
        const Floor row = walk(voxels, centre, z < 0 ? to_north : to_south, std::abs(z));
        for (int x = -half; x <= half; ++x) {
            if (voxels.roomy(walk(voxels, row, x < 0 ? to_west : to_east, std::abs(x)))) return true;
        }
    }
    return false;
}

// The room round two roomy centres overlaps, so if they are on one storey nothing lies between them.
bool is_plainly_open(const Voxels& voxels, Floor floor, Way way) {
    const int column = floor.column + voxels.grain.per_cell * voxels.strides[way];
    const Floor next = voxels.lowest_in(column);
    return voxels.columns[column].count > 0 && voxels.roomy(floor) && voxels.roomy(next) &&
           std::abs(voxels.spans[next.span].y - voxels.spans[floor.span].y) <= voxels.grain.climb;
}

// A thin wall or a flight of stairs may lie between two centres, where the walk field cannot see it.
crowd::Survey survey_from(const Voxels& voxels, Floor floor) {
    constexpr std::array<Way, 4> way_of_side{to_west, to_east, to_north, to_south};
    crowd::Survey survey{.roomy = voxels.roomy(floor) || has_room_in_cell(voxels, floor),
                         .brushed = !voxels.roomy(floor)};
    for (const crowd::Side side : crowd::sides) {
        const auto bit = static_cast<std::uint8_t>(1U << side);
        const Way way = way_of_side[side];
        if (is_plainly_open(voxels, floor, way) || walk(voxels, floor, way, voxels.grain.per_cell)) {
            survey.walks |= bit;
        } else if (const int fence = fence_ahead(voxels, floor, way)) {
            survey.fence = std::max(survey.fence, static_cast<float>(fence) * voxel_height);
            survey.walls |= bit;
        }
    }
    return survey;
}

// Voxels make stairs of a slope, so each patch takes its height and tilt from the triangle that it lies on.
class PatchFitter {
public:
    // `starts` has the first patch of each column.
    PatchFitter(std::span<crowd::Patch> patches, std::span<const std::size_t> starts, const Voxels& voxels)
        : patches_(patches),
          starts_(starts),
          voxel_size_(voxels.grain.size()),
          corner_(voxels.region.min + static_cast<float>(voxels.grain.border) * voxel_size_),
          fitted_(patches.size()) {
        for (const crowd::Patch& patch : patches) voxel_tops_.push_back(patch.height);
    }

    void fit(Triangle floor) {
        if (floor.normal().y < 0.0f) std::swap(floor.b, floor.c);
        const glm::vec3 normal = floor.normal();
        const glm::vec2 slope = glm::vec2(normal.x, normal.z) / -normal.y;
        const Bounds bounds = floor.bounds();
        const glm::ivec3 low = glm::max(glm::ceil((bounds.min - corner_) / cell_size - 0.5f), 0.0f);
        const glm::ivec3 high =
            glm::min(glm::floor((bounds.max - corner_) / cell_size - 0.5f), tile_cells - 1.0f);
        for (int z = low.z; z <= high.z; ++z) {
            for (int x = low.x; x <= high.x; ++x) {
                const glm::vec3 centre = corner_ + (glm::vec3(x, 0, z) + 0.5f) * cell_size;
                const auto within = [&](glm::vec3 a, glm::vec3 b) {
                    return glm::cross(b - a, centre - a).y >= -1e-3f;
                };
                if (!within(floor.a, floor.b) || !within(floor.b, floor.c) || !within(floor.c, floor.a))
                    continue;
                const glm::vec3 offset = centre - floor.a;
                fit_column(z * tile_cells + x, floor.a.y + glm::dot(slope, glm::vec2(offset.x, offset.z)),
                           slope);
            }
        }
    }

private:
    // The highest triangle wins, since the underside of a thin deck is as near as its top.
    void fit_column(int column, float height, glm::vec2 slope) {
        const float rounding =
            0.5f * voxel_size_ * (std::abs(slope.x) + std::abs(slope.y)) + 2.0f * voxel_height;
        for (std::size_t i = starts_[column]; i < starts_[column + 1]; ++i) {
            if (std::abs(voxel_tops_[i] - height) > rounding) continue;
            if (fitted_[i] && patches_[i].height >= height) continue;
            fitted_[i] = true;
            patches_[i].height = height;
            patches_[i].slope = slope;
        }
    }

    std::span<crowd::Patch> patches_;
    std::span<const std::size_t> starts_;
    float voxel_size_;
    glm::vec3 corner_;
    std::vector<bool> fitted_;
    std::vector<float> voxel_tops_;
};

}  // namespace

std::vector<crowd::Patch> patches_of(const Voxels& voxels, std::span<const Face> faces) {
    const Grain grain = voxels.grain;
    std::vector<crowd::Patch> patches;
    patches.reserve(tile_cells * tile_cells);
    std::vector<std::size_t> starts{0};
    for (int z = 0; z < tile_cells; ++z) {
        for (int x = 0; x < tile_cells; ++x) {
            const glm::ivec2 at = glm::ivec2(x, z) * grain.per_cell + grain.per_cell / 2 + grain.border;
            const int column = at.y * grain.width() + at.x;
            for (Floor floor = voxels.lowest_in(column); floor.span < voxels.end_of(column); ++floor.span) {
                const float height = static_cast<float>(voxels.spans[floor.span].y) * voxel_height;
                crowd::Patch patch{.x = x, .z = z, .height = voxels.region.min.y + height};
                if (const std::optional<int> room = room_over(voxels, floor))
                    patch.ceiling = patch.height + static_cast<float>(*room) * voxel_height;
                if (grain.per_cell > 1) patch.survey = survey_from(voxels, floor);
                patches.push_back(patch);
            }
            starts.push_back(patches.size());
        }
    }
    PatchFitter fitter(patches, starts, voxels);
    for (const Face& face : faces) {
        if (face.is_floor()) fitter.fit(face.triangle);
    }
    return patches;
}

}  // namespace swathe::nav
