#include "mesh/model.hpp"

#include <cassert>

namespace swathe::mesh {

Pose bind_pose(std::span<const Joint> skeleton) {
    Pose bound;
    bound.reserve(skeleton.size());
    for (const Joint& joint : skeleton)
        bound.push_back(joint.parent < 0 ? joint.rest : bound[joint.parent] * joint.rest);
    return bound;
}

Pose skinning_pose(std::span<const Joint> skeleton, std::span<const Transform> local) {
    assert(skeleton.size() == local.size());
    const Pose bound = bind_pose(skeleton);
    Pose posed(skeleton.size());
    for (std::size_t i = 0; i < skeleton.size(); ++i) {
        const int parent = skeleton[i].parent;
        posed[i] = parent < 0 ? local[i] : posed[parent] * local[i];
    }
    for (std::size_t i = 0; i < skeleton.size(); ++i) posed[i] = posed[i] * bound[i].inverse();
    return posed;
}

}  // namespace swathe::mesh
