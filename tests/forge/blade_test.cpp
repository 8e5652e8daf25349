#include "forge/blade.hpp"

#include "forge/model_checks.hpp"
#include "forge/rifle.hpp"
#include "mesh/skinning.hpp"

namespace swathe::forge {

TEST_CASE("the blade fits the renderer's budgets") {
    CHECK(blade().model.mesh.triangle_count() <= 7000);
    CHECK(blade().model.materials.size() <= 8);
    test::check_drawable(blade().model.mesh, blade().model);
}

TEST_CASE("the blade has every clip of the rifle's but the gun's own") {
    REQUIRE(blade().model.clips.size() == static_cast<std::size_t>(HandMotion::reload));
    for (std::size_t i = 0; i < blade().model.clips.size(); ++i) {
        const mesh::Clip& like = rifle().model.clips[i];
        test::check_timing(blade().model.clips[i], like.name, like.seconds, like.loops);
    }
}

TEST_CASE("at rest the sword is on the screen to its point, and clear of the crosshair") {
    const float half_height = std::tan(radians(held_field_of_view / 2));
    for (const float along : {0.0f, 0.25f, 0.5f, 0.75f, 1.0f}) {
        const glm::vec3 point = glm::mix(blade().grip, blade().muzzle, along);
        const glm::vec2 screen = glm::vec2(point) / (-point.z * half_height);
        CHECK(screen.x > 0.25f);
        CHECK(screen.x < 4.0f / 3.0f);
        CHECK(std::abs(screen.y) < 0.95f);
    }
}

TEST_CASE("wherever the sword is wielded, the wrist stays joined") {
    const mesh::Model& model = blade().model;
    const std::size_t forearm = test::joint_named(model, "right_forearm");
    const mesh::Pose& idle = blade().clip(HandMotion::idle).frames.front();
    const glm::vec3 wrist = test::placement(model, idle, forearm).position;
    for (const float turn : {-150.0f, -40.0f, 70.0f}) {
        const Transform hilt{{0.002f * turn, 0.1f, -0.6f}, look_rotation(turn, 0.3f * turn, 2.0f * turn)};
        mesh::Pose skinning = mesh::skinning_pose(model.skeleton, idle);
        wield_blade(skinning, hilt, 1.0f);
        CHECK(glm::distance(skinning.front().apply(blade().grip), hilt.position) < 1e-4f);
        CHECK(glm::distance(skinning.front().apply(wrist), skinning[forearm].apply(wrist)) < 1e-4f);
    }
}

}  // namespace swathe::forge
