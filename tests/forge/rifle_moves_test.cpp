#include "forge/model_checks.hpp"
#include "forge/rifle.hpp"
#include "mesh/skinning.hpp"

namespace swathe::forge {
namespace {

using enum HandMotion;

const mesh::Pose& frame_at(HandMotion motion, float phase) {
    const std::vector<mesh::Pose>& frames = rifle().clip(motion).frames;
    return frames.at(std::lround(phase * static_cast<float>(frames.size() - 1)));
}

glm::vec3 joint_in(const mesh::Pose& frame, std::string_view name) {
    return test::placement(rifle().model, frame, test::joint_named(rifle().model, name)).position;
}

// A 16:9 screen runs from -1 to 1 both ways.
glm::vec2 on_screen(glm::vec3 point) {
    const float half_height = -point.z * std::tan(radians(held_field_of_view / 2));
    return glm::vec2(point) / (half_height * glm::vec2(16.0f / 9.0f, 1.0f));
}

glm::vec2 wrist_on_screen(HandMotion motion, float phase) {
    return on_screen(joint_in(frame_at(motion, phase), "left_wrist"));
}

// Positive when the sights lean further to the right than they do at rest.
float cant_of(HandMotion motion) {
    const auto lean = [](const mesh::Pose& frame) {
        return degrees(std::asin((frame.front().rotation * up).x));
    };
    return lean(frame_at(motion, 0.0f)) - lean(frame_at(idle, 0.0f));
}

// The vertices where the left sleeve ends, which are those furthest from its wrist.
mesh::Mesh sleeve_end() {
    const mesh::Model& model = rifle().model;
    const std::size_t elbow = test::joint_named(model, "left_elbow");
    const glm::vec3 wrist = joint_in(frame_at(idle, 0.0f), "left_wrist");
    mesh::Mesh end;
    for (const mesh::Vertex& vertex : model.mesh.vertices) {
        if (vertex.joints.x == elbow && glm::distance(vertex.position, wrist) > 0.48f)
            end.vertices.push_back(vertex);
    }
    REQUIRE(!end.vertices.empty());
    return end;
}

float top_on_screen(const mesh::Mesh& part, const mesh::Pose& frame) {
    const mesh::Mesh posed = mesh::skinned(part, mesh::skinning_pose(rifle().model.skeleton, frame));
    float top = -100.0f;
    for (const mesh::Vertex& vertex : posed.vertices) {
        if (vertex.position.z < 0.0f) top = std::max(top, on_screen(vertex.position).y);
    }
    return top;
}

mesh::Pose half_way(mesh::Pose from, const mesh::Pose& to) {
    for (std::size_t joint = 0; joint < from.size(); ++joint) from[joint] = mix(from[joint], to[joint], 0.5f);
    return from;
}

}  // namespace

TEST_CASE("each move has a clip, and those of the moves that last are loops") {
    CHECK(rifle().model.clips.size() == static_cast<std::size_t>(fire) + 1);
    test::check_timing(rifle().clip(jump), "jump", 0.4f, false);
    test::check_timing(rifle().clip(dash), "dash", 0.3f, false);
    test::check_timing(rifle().clip(slide), "slide", 1.0f, true);
    test::check_timing(rifle().clip(wall_run_left), "wall_run_left", 0.6f, true);
    test::check_timing(rifle().clip(wall_run_right), "wall_run_right", 0.6f, true);
    test::check_timing(rifle().clip(wall_run_up), "wall_run_up", 0.4f, true);
    test::check_timing(rifle().clip(climb), "climb", 0.5f, true);
    test::check_timing(rifle().clip(mantle), "mantle", 0.35f, false);
    test::check_timing(rifle().clip(slam), "slam", 0.25f, false);
}

TEST_CASE("a jump, a dash and a mantle come back to rest, and a slam ends with the fist raised") {
    const mesh::Pose& rest = frame_at(idle, 0.0f);
    for (const HandMotion motion : {jump, dash, mantle, slam})
        CHECK(test::same_pose(frame_at(motion, 0.0f), rest));
    for (const HandMotion motion : {jump, dash, mantle}) CHECK(test::same_pose(frame_at(motion, 1.0f), rest));
    CHECK(on_screen(joint_in(frame_at(slam, 1.0f), "left_knuckles")).y > 0.2f);
}

TEST_CASE("except in a climb or a mantle, the muzzle stays within 4 cm and 3 degrees of its aim") {
    const mesh::Pose& rest = frame_at(idle, 0.0f);
    for (const HandMotion motion : {jump, dash, slide, wall_run_left, wall_run_right, wall_run_up, slam}) {
        CAPTURE(rifle().clip(motion).name);
        for (const mesh::Pose& frame : rifle().clip(motion).frames) {
            CHECK(glm::distance(joint_in(frame, "barrel"), rifle().muzzle) < 0.04f);
            CHECK(glm::dot(frame.front().forward(), rest.front().forward()) > std::cos(radians(3.0f)));
        }
    }
}

TEST_CASE("the end of the left sleeve is well below the screen, in every clip and half way between any two") {
    const mesh::Mesh end = sleeve_end();
    for (const mesh::Clip& from : rifle().model.clips) {
        for (const mesh::Clip& to : rifle().model.clips) {
            float top = -100.0f;
            for (const mesh::Pose& a : from.frames) {
                for (const mesh::Pose& b : to.frames) top = std::max(top, top_on_screen(end, half_way(a, b)));
            }
            CAPTURE(from.name);
            CAPTURE(to.name);
            CHECK(top < -1.3f);
        }
    }
}

TEST_CASE("in a wall run the gun leans away from the wall, and the left hand reaches for one on its side") {
    CHECK(cant_of(wall_run_left) > 10.0f);
    CHECK(cant_of(wall_run_right) < -10.0f);
    CHECK(wrist_on_screen(wall_run_left, 0.0f).x < -0.6f);
    CHECK(wrist_on_screen(wall_run_right, 0.0f).x > -0.1f);
}

TEST_CASE("in a slide the gun is canted and the left hand trails low") {
    CHECK(cant_of(slide) < -20.0f);
    CHECK(wrist_on_screen(slide, 0.0f).x < -0.5f);
    CHECK(wrist_on_screen(slide, 0.0f).y < -0.5f);
}

TEST_CASE("going up a wall or over a ledge, the left hand lands high and is pushed down") {
    CHECK(wrist_on_screen(wall_run_up, 0.0f).y > wrist_on_screen(wall_run_up, 0.45f).y + 0.7f);
    CHECK(wrist_on_screen(climb, 0.0f).y > wrist_on_screen(climb, 0.55f).y + 0.7f);
    CHECK(wrist_on_screen(mantle, 0.3f).y > wrist_on_screen(mantle, 0.7f).y + 0.5f);
}

}  // namespace swathe::forge
