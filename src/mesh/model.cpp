#include "mesh/model.hpp"

#include <cassert>

namespace swathe::mesh {

Pose skinning_pose(std::span<const Joint> skeleton, std::span<const Transform> local) {
    assert(skeleton.size() == local.size());
    Pose bound(skeleton.size());
    Pose posed(skeleton.size());
    for (std::size_t i = 0; i < skeleton.size(); ++i) {
        const int parent = skeleton[i].parent;
        bound[i] = parent < 0 ? skeleton[i].rest : bound[parent] * skeleton[i].rest;
        posed[i] = parent < 0 ? local[i] : posed[parent] * local[i];
    }
    for (std::size_t i = 0; i < skeleton.size(); ++i) posed[i] = posed[i] * bound[i].inverse();
    return posed;
}

}  // namespace swathe::mesh
