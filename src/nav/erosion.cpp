#include "nav/erosion.hpp"

namespace swathe::nav {
namespace {

// Whether a roomy floor is in no square of four.
bool is_pinched(const Voxels& voxels, Floor floor) {
    if (!voxels.roomy(floor)) return false;
    for (int way = 0; way < 4; ++way) {
        const Floor beside = voxels.beside(floor, way);
        const int across = (way + 1) % 4;
        if (voxels.roomy(beside) && voxels.roomy(voxels.beside(floor, across)) &&
            voxels.roomy(voxels.beside(beside, across)))
            return false;
    }
    return true;
}

// A thin diagonal passage would vanish when its outline is straightened, so it takes back the floors that
// only just failed.
void widen_pinches(std::span<const Floor> eroded, Voxels& voxels) {
    const int least_depth = std::max(voxels.grain.clearance - 2, 1);
    std::vector<int> regained;
    for (const Floor floor : eroded) {
        if (voxels.depths[floor.span] < least_depth) continue;
        for (int way = 0; way < 4; ++way) {
            if (is_pinched(voxels, voxels.beside(floor, way))) regained.push_back(floor.span);
        }
    }
    for (const int span : regained) voxels.depths[span] = static_cast<std::uint8_t>(voxels.grain.clearance);
}

}  // namespace

// Spreads inward from the rim, and only as far as the clearance.
void erode(std::span<const Floor> rims, Voxels& voxels) {
    constexpr int step = 5;
    constexpr int diagonal = 7;
    const int clearance = voxels.grain.clearance;
    voxels.depths.assign(voxels.span_count, static_cast<std::uint8_t>(clearance));
    std::vector<Floor> queue;
    queue.reserve(8 * rims.size());
    const auto offer = [&](Floor floor, int depth) {
        if (!floor || depth >= voxels.depths[floor.span]) return;
        voxels.depths[floor.span] = static_cast<std::uint8_t>(depth);
        queue.push_back(floor);
    };
    for (const Floor floor : rims) {
        offer(floor, 0);
        // Recast's own erosion does not count the voxel diagonal to a wall's corner, so paths would graze it.
        for (int way = 0; way < 4; ++way) {
            if (!voxels.beside(floor, way)) offer(voxels.beside(floor, (way + 1) % 4), 0);
        }
    }
    for (std::size_t done = 0; done < queue.size();) {
        const Floor floor = queue[done++];
        const int depth = voxels.depths[floor.span];
        if (depth + step >= clearance) continue;
        for (int way = 0; way < 4; ++way) {
            const Floor beside = voxels.beside(floor, way);
            offer(beside, depth + step);
            offer(voxels.beside(beside, (way + 1) % 4), depth + diagonal);
        }
    }
    widen_pinches(queue, voxels);
}

}  // namespace swathe::nav
