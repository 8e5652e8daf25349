#include "forge/ray_gun.hpp"

#include "forge/rifle.hpp"
#include "forge/weapon_checks.hpp"
#include "mesh/skinning.hpp"

namespace swathe::forge {

TEST_CASE("the ray gun fits the renderer's budgets") {
    CHECK(ray_gun().model.mesh.triangle_count() <= 8000);
    CHECK(ray_gun().model.materials.size() <= 8);
    test::check_drawable(ray_gun().model.mesh, ray_gun().model);
}

TEST_CASE("the ray gun has the rifle's clips for the moves, and a recovery that starts and ends at rest") {
    for (std::size_t i = 0; i < static_cast<std::size_t>(HandMotion::reload); ++i) {
        const mesh::Clip& like = rifle().model.clips[i];
        test::check_timing(ray_gun().model.clips.at(i), like.name, like.seconds, like.loops);
    }
    const mesh::Clip& recovery = ray_gun().clip(HandMotion::reload);
    test::check_timing(recovery, "recover", 0.8f, false);
    CHECK(test::same_pose(recovery.frames.front(), ray_gun().clip(HandMotion::idle).frames.front()));
    CHECK(test::same_pose(recovery.frames.back(), recovery.frames.front()));
}

TEST_CASE("in the recovery the left hand racks the pump") {
    CHECK(test::reload_travel(ray_gun(), "pump", 0.4f) < 0.001f);
    CHECK(test::reload_travel(ray_gun(), "pump", 0.65f) > 0.08f);
    CHECK(test::reload_travel(ray_gun(), "left_wrist", 0.65f) ==
          test::Near{test::reload_travel(ray_gun(), "pump", 0.65f), 0.002f});
}

TEST_CASE("spreading takes the tip of every prong away from the muzzle, and leaves the muzzle alone") {
    const mesh::Model& model = ray_gun().model;
    mesh::Pose skinning(model.skeleton.size());
    work_ray_gun(skinning, {.spread = 1.0f, .turn = 77.0f});
    CHECK(glm::distance(skinning.front().apply(ray_gun().muzzle), ray_gun().muzzle) < 1e-5f);
    for (const std::string_view name : {"first_prong", "second_prong", "third_prong"}) {
        const std::size_t prong = test::joint_named(model, name);
        glm::vec3 tip{0.0f};
        for (const mesh::Vertex& vertex : model.mesh.vertices) {
            if (vertex.joints.x == prong && vertex.position.z < tip.z) tip = vertex.position;
        }
        CHECK(glm::distance(tip, ray_gun().muzzle) < 0.07f);
        CHECK(glm::distance(skinning[prong].apply(tip), ray_gun().muzzle) > 0.13f);
    }
}

}  // namespace swathe::forge
