#include <doctest/doctest.h>

#include "mesh/baked_poses.hpp"
#include "mesh/skinning.hpp"
#include "support/near.hpp"

namespace swathe::mesh {
namespace {

using test::Near;

constexpr glm::vec3 fingertip{0.0f, 1.0f, -2.0f};

// An arm that points along -Z from (0, 1, 0), with its elbow halfway.
Pose arm(float shoulder_yaw, float elbow_yaw) {
    return {{up, look_rotation(shoulder_yaw)}, {{0.0f, 0.0f, -1.0f}, look_rotation(elbow_yaw)}};
}

Model arm_model() {
    const Pose rest = arm(0, 0);
    return {.skeleton = {{"shoulder", -1, rest[0]}, {"elbow", 0, rest[1]}},
            .clips = {{"wave", 1.0f, true, {rest, arm(0, 90), rest}},
                      {"point", 2.0f, false, {rest, arm(30, 0), arm(60, 0), arm(90, 0)}}}};
}

bool close(glm::vec3 a, glm::vec3 b) {
    return glm::distance(a, b) < 1e-5f;
}

}  // namespace

TEST_CASE("the rest pose leaves every point where it was modelled") {
    for (const Transform& joint : skinning_pose(arm_model().skeleton, arm(0, 0))) {
        CHECK(close(joint.apply(fingertip), fingertip));
    }
}

TEST_CASE("a joint turns about its own place, and carries its children") {
    CHECK(close(skinning_pose(arm_model().skeleton, arm(0, 90))[1].apply(fingertip), {-1, 1, -1}));
    CHECK(close(skinning_pose(arm_model().skeleton, arm(90, 90))[1].apply(fingertip), {-1, 1, 1}));
}

TEST_CASE("a vertex shared by two joints goes halfway between them") {
    const Mesh mesh{.vertices = {{.position = fingertip,
                                  .normal = {0, 0, -1},
                                  .joints = {0, 1, 0, 0},
                                  .weights = {0.5f, 0.5f, 0, 0}}}};
    const Vertex moved = skinned(mesh, skinning_pose(arm_model().skeleton, arm(0, 90))).vertices[0];
    CHECK(close(moved.position, {-0.5f, 1.0f, -1.5f}));
    CHECK(close(moved.normal, look_direction(45.0f)));
}

TEST_CASE("baked loops wrap, and other clips hold their ends") {
    const BakedPoses poses(arm_model());
    CHECK(poses.table().size() == 7 * poses.joint_count());
    CHECK(poses.frame_at(0, 3.25f) == Near{0.5f, 1e-5f});
    CHECK(poses.frame_at(1, -1.0f) == 3.0f);
    CHECK(poses.frame_at(1, 1.0f) == 4.5f);
    CHECK(poses.frame_at(1, 99.0f) == 6.0f);
}

TEST_CASE("a baked pose is the skinning pose of the nearest frame") {
    const BakedPoses poses(arm_model());
    CHECK(close(poses.pose(poses.frame_at(0, 0.45f))[1].apply(fingertip), {-1, 1, -1}));
    CHECK(close(poses.pose(poses.frame_at(1, 1.9f))[1].apply(fingertip), {-2, 1, 0}));
}

}  // namespace swathe::mesh
