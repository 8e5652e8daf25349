#include "forge/runner.hpp"

#include "forge/model_checks.hpp"

namespace swathe::forge {

TEST_CASE("the runner and both its weapons can be drawn, and it has a loop for every feat") {
    const mesh::Model& model = runner().model;
    CHECK(model.skeleton.size() == Runner::joint_count);
    for (const mesh::Mesh* part : {&model.mesh, &runner().gun, &runner().blade}) {
        CHECK(part->triangle_count() > 0);
        test::check_drawable(*part, model);
    }
    CHECK(model.clips.size() == feat_count);
    CHECK(std::ranges::all_of(model.clips, &mesh::Clip::loops));
}

}  // namespace swathe::forge
