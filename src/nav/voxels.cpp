#include "nav/voxels.hpp"

#include <recastnavigation/Recast.h>

#include <new>

#include "nav/limits.hpp"

namespace swathe::nav {
namespace {

void require_memory(bool succeeded) {
    if (!succeeded) throw std::bad_alloc();
}

// A face that lies exactly on a voxel's edge would also fill the voxel beyond it, and tear the floor there.
Triangle tucked_in(const Triangle& triangle) {
    constexpr float tuck = 0.01f;  // m
    const glm::vec3 middle = (triangle.a + triangle.b + triangle.c) / 3.0f;
    const auto inward = [&](glm::vec3 corner) {
        return move_toward(corner, middle, std::min(tuck, 0.5f * glm::distance(corner, middle)));
    };
    const Triangle smaller{inward(triangle.a), inward(triangle.b), inward(triangle.c)};
    return is_floor(triangle) ? smaller : smaller.moved(-tuck * triangle.normal());
}

void link_spans(Voxels& voxels) {
    const rcCompactHeightfield& floors = *voxels.floors;
    const std::array<int, 4> offsets{-1, floors.width, 1, -floors.width};
    voxels.next.resize(floors.spanCount);
    for (int index = 0; index < floors.width * floors.height; ++index) {
        const rcCompactCell column = floors.cells[index];
        if (column.count > most_storeys) reject_intricate_tile(voxels.region);
        for (int span = column.index; span < column.index + column.count; ++span) {
            for (int way = 0; way < 4; ++way) {
                const int storey = rcGetCon(floors.spans[span], way);
                voxels.next[span][way] =
                    storey == RC_NOT_CONNECTED ? no_span : floors.cells[index + offsets[way]].index + storey;
            }
        }
    }
}

// Recast's own erosion does not count the voxel diagonal to a wall's corner, so paths would graze it.
bool is_rim(const Voxels& voxels, int span) {
    for (int way = 0; way < 4; ++way) {
        const int beside = voxels.next[span][way];
        if (beside == no_span || voxels.next[beside][(way + 1) % 4] == no_span) return true;
    }
    return false;
}

// Whether a roomy span is in no square of four.
bool is_pinched(const Voxels& voxels, int span) {
    const auto roomy = [&voxels](int other) { return other != no_span && voxels.roomy[other]; };
    if (!roomy(span)) return false;
    for (int way = 0; way < 4; ++way) {
        const int beside = voxels.next[span][way];
        const int across = (way + 1) % 4;
        if (roomy(beside) && roomy(voxels.next[span][across]) && roomy(voxels.next[beside][across]))
            return false;
    }
    return true;
}

// A thin diagonal passage would vanish when its outline is straightened, so it takes back the spans that
// only just failed.
void widen_pinches(Voxels& voxels, std::span<const int> eroded, std::span<const int> depths) {
    const auto pinched = [&voxels](int span) { return is_pinched(voxels, span); };
    const int least_depth = std::max(voxels.grain.clearance - 2, 1);
    std::vector<int> regained;
    for (const int span : eroded) {
        if (depths[span] >= least_depth && std::ranges::any_of(voxels.next[span], pinched))
            regained.push_back(span);
    }
    for (const int span : regained) voxels.roomy[span] = true;
}

// Spreads inward from the rim, and only as far as the clearance. A diagonal is seven fifths of a step.
void erode(Voxels& voxels) {
    const int spans = voxels.floors->spanCount;
    std::vector<int> depths(spans, voxels.grain.clearance);
    std::vector<int> queue;
    const auto offer = [&](int span, int depth) {
        if (span == no_span || depth >= depths[span]) return;
        depths[span] = depth;
        queue.push_back(span);
    };
    for (int span = 0; span < spans; ++span) {
        if (is_rim(voxels, span)) offer(span, 0);
    }
    for (std::size_t done = 0; done < queue.size();) {
        const int span = queue[done++];
        for (int way = 0; way < 4; ++way) {
            const int beside = voxels.next[span][way];
            if (beside == no_span) continue;
            offer(beside, depths[span] + 5);
            offer(voxels.next[beside][(way + 1) % 4], depths[span] + 7);
        }
    }
    voxels.roomy.assign(spans, true);
    for (const int span : queue) voxels.roomy[span] = false;
    widen_pinches(voxels, queue, depths);
}

}  // namespace

bool is_floor(const Triangle& triangle) {
    constexpr float least_floor_normal = 0.64f;  // 50 degrees
    return std::abs(triangle.normal().y) >= least_floor_normal;
}

Bounds region_of(const Bounds& tile, Grain grain) {
    const float border = static_cast<float>(grain.border) * grain.size();
    // Half a voxel off, so that floors at round heights do not straddle two.
    return {tile.min - glm::vec3(border, 1.5f * voxel_height, border),
            tile.max + glm::vec3(border, 1.0f, border)};
}

Voxels voxelise(std::span<const Triangle> triangles, const Bounds& tile, Grain grain) {
    Voxels voxels{.grain = grain,
                  .region = region_of(tile, grain),
                  .solid{rcAllocHeightfield(), rcFreeHeightField},
                  .floors{rcAllocCompactHeightfield(), rcFreeCompactHeightfield}};
    rcContext context(false);
    rcHeightfield& solid = *voxels.solid;
    require_memory(rcCreateHeightfield(&context, solid, grain.width(), grain.width(), &voxels.region.min.x,
                                       &voxels.region.max.x, grain.size(), voxel_height));
    for (const Triangle& triangle : triangles) {
        const Triangle tucked = tucked_in(triangle);
        const unsigned char area = is_floor(triangle) ? RC_WALKABLE_AREA : RC_NULL_AREA;
        require_memory(rcRasterizeTriangle(&context, &tucked.a.x, &tucked.b.x, &tucked.c.x, area, solid, 1));
    }
    // Ledges are not filtered out: the horde drops from them, and erosion keeps paths off them.
    rcFilterLowHangingWalkableObstacles(&context, grain.climb, solid);
    rcFilterWalkableLowHeightSpans(&context, headroom, solid);
    require_memory(rcBuildCompactHeightfield(&context, headroom, grain.climb, solid, *voxels.floors));
    link_spans(voxels);
    erode(voxels);
    return voxels;
}

bool is_open_ground(const Voxels& voxels) {
    const int width = voxels.grain.width();
    for (int z = 1; z < width - 1; ++z) {
        for (int x = 1; x < width - 1; ++x) {
            const rcCompactCell column = voxels.floors->cells[z * width + x];
            if (column.count != 1 || !voxels.roomy[column.index]) return false;
        }
    }
    return true;
}

}  // namespace swathe::nav
