#include "forge/runner.hpp"

#include "forge/civilian/design.hpp"
#include "forge/runner/design.hpp"

namespace swathe::forge {

static_assert(Runner::joint_count == kin::first_extra + folk::extra_joints.size());

const Runner& runner() {
    static const Runner made = [] {
        Runner figure{.model = {.name = "runner", .skeleton = folk::rig.skeleton()}};
        android::add_body(figure);
        figure.model.clips.reserve(feat_count);
        for (std::size_t feat = 0; feat < feat_count; ++feat)
            figure.model.clips.push_back(
                android::record_feat(static_cast<Feat>(feat), figure.model.skeleton));
        return figure;
    }();
    return made;
}

}  // namespace swathe::forge
