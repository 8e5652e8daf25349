#include "mesh/baked_poses.hpp"

namespace swathe::mesh {

BakedPoses::BakedPoses(const Model& model) : joint_count_(model.skeleton.size()) {
    std::size_t rows = 0;
    for (const Clip& clip : model.clips) {
        clips_.push_back(
            {static_cast<float>(rows), static_cast<float>(clip.frames.size() - 1), clip.seconds, clip.loops});
        rows += clip.frames.size();
        for (const Pose& frame : clip.frames) {
            const Pose skinning = skinning_pose(model.skeleton, frame);
            table_.insert(table_.end(), skinning.begin(), skinning.end());
        }
    }
}

float BakedPoses::frame_at(std::size_t clip, float seconds) const {
    const Rows& rows = clips_[clip];
    const float progress = seconds / rows.seconds;
    return rows.first + rows.steps * (rows.loops ? glm::fract(progress) : saturate(progress));
}

std::span<const Transform> BakedPoses::pose(float frame) const {
    return table().subspan(static_cast<std::size_t>(std::lround(frame)) * joint_count_, joint_count_);
}

}  // namespace swathe::mesh
