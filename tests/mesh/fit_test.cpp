#include <doctest/doctest.h>

#include <glm/gtc/matrix_transform.hpp>

#include "core/error.hpp"
#include "mesh/baked_poses.hpp"
#include "mesh/fit/names.hpp"
#include "mesh/fit_character.hpp"
#include "mesh/skinning.hpp"
#include "support/near.hpp"
#include "support/shapes.hpp"

namespace swathe::test {
namespace {

using mesh::Limb;
using mesh::Motion;
using mesh::Rig;

// A figure of boxes in centimetres, with a bone for each, under a root that a test may turn.
struct Doll {
    Rig rig{.materials = {{}}, .uv_mappings = {{}}, .nodes = {{}}};
    std::vector<glm::vec3> pivots{glm::vec3(0.0f)};
    std::vector<std::string> warnings;

    // Returns its node.
    int add(const std::string& name, int parent, glm::vec3 pivot, glm::vec3 tip, float thickness) {
        const auto node = static_cast<int>(rig.nodes.size());
        rig.nodes.push_back({name, parent, {pivot - pivots[parent]}});
        pivots.push_back(pivot);
        const glm::u8vec4 joints(rig.bones.size(), 0, 0, 0);
        rig.bones.push_back({node, glm::translate(glm::mat4(1.0f), -pivot)});
        Shapes shapes;
        shapes.box(glm::min(pivot, tip) - thickness, glm::max(pivot, tip) + thickness);
        for (const Triangle& face : shapes.triangles) {
            for (const glm::vec3 corner : {face.a, face.b, face.c}) {
                rig.mesh.indices.push_back(static_cast<std::uint32_t>(rig.mesh.vertices.size()));
                rig.mesh.vertices.push_back({.position = corner, .normal = face.normal(), .joints = joints});
            }
        }
        return node;
    }
    void forget_names() {
        for (Rig::Node& node : rig.nodes) node.name.clear();
    }
    mesh::Character fitted() { return mesh::fit_character(rig, "doll.glb", warnings); }
};

// Its bones are 0 for the hips, 2 for the head, and from 3 five for the left side and five for the right.
Doll biped_in_a_t() {
    Doll doll;
    const int hips = doll.add("rig:Hips", 0, {0, 100, 0}, {0, 110, 0}, 12);
    const int chest = doll.add("rig:Spine", hips, {0, 120, 0}, {0, 145, 0}, 14);
    doll.add("rig:Head", chest, {0, 170, 0}, {0, 180, 0}, 10);
    for (const float x : {1.0f, -1.0f}) {
        const std::string side = x > 0.0f ? "rig:Left" : "rig:Right";
        const int arm = doll.add(side + "Arm", chest, {20 * x, 150, 0}, {45 * x, 150, 0}, 4);
        doll.add(side + "ForeArm", arm, {50 * x, 150, 0}, {85 * x, 150, 0}, 4);
        const int thigh = doll.add(side + "UpLeg", hips, {10 * x, 95, 0}, {10 * x, 55, 0}, 6);
        const int shin = doll.add(side + "Leg", thigh, {10 * x, 50, 0}, {10 * x, 25, 0}, 5);
        doll.add(side + "Foot", shin, {10 * x, 4, 0}, {10 * x, 4, 18}, 4);
    }
    return doll;
}

Bounds bounds_at(const mesh::Character& character, Motion motion, float progress, int joint = -1) {
    const mesh::Model& model = character.model;
    const std::vector<mesh::Pose>& frames = model.clips.at(static_cast<std::size_t>(motion)).frames;
    const mesh::Pose& frame = frames[std::lround(progress * static_cast<float>(frames.size() - 1))];
    Bounds bounds;
    for (const mesh::Vertex& vertex :
         mesh::skinned(model.mesh, mesh::skinning_pose(model.skeleton, frame)).vertices) {
        if (joint < 0 || vertex.joints[0] == joint) bounds.add(vertex.position);
    }
    return bounds;
}

std::vector<int> joints_of(const mesh::Character& character, Limb limb) {
    std::vector<int> joints;
    for (const mesh::BoneCapsule& capsule : character.capsules) {
        if (capsule.limb == limb && !capsule.head) joints.push_back(capsule.joint);
    }
    return joints;
}

void check_is_the_biped(const mesh::Character& character) {
    const Bounds standing = bounds_at(character, Motion::idle, 0.0f);
    CHECK(character.height == Near{1.75f, 0.01f});
    CHECK(standing.min.y == Near{0.0f, 0.005f});
    CHECK(standing.max.x < 0.5f);                                      // its arms are down
    CHECK(bounds_at(character, Motion::idle, 0.0f, 7).max.z > 0.15f);  // its toes point along +Z
    CHECK(bounds_at(character, Motion::idle, 0.0f, 7).min.x > 0.0f);
    CHECK(character.capsules.front().head);
    CHECK(character.capsules.front().joint == 2);
    CHECK(joints_of(character, Limb::left_arm) == std::vector{3, 4});
    CHECK(joints_of(character, Limb::left_leg) == std::vector{5, 6});
    CHECK(joints_of(character, Limb::right_arm) == std::vector{8, 9});
    CHECK(joints_of(character, Limb::right_leg) == std::vector{10, 11});
}

TEST_CASE("a character is sized, stood up and faced forward, with or without names for its joints") {
    for (const float yaw : {0.0f, 90.0f, 180.0f, 270.0f}) {
        CAPTURE(yaw);
        Doll doll = biped_in_a_t();
        doll.rig.nodes.front().rest = {{300.0f, 40.0f, 0.0f}, look_rotation(yaw)};
        check_is_the_biped(doll.fitted());
        doll.forget_names();
        check_is_the_biped(doll.fitted());
    }
    Doll lying = biped_in_a_t();
    lying.rig.nodes.front().rest.rotation = look_rotation(0.0f, 90.0f);
    lying.rig.nodes.front().scale = glm::vec3(0.001f);
    check_is_the_biped(lying.fitted());
}

TEST_CASE("a character with no clips is warned of, and still runs, rises, strikes, crawls and climbs") {
    Doll doll = biped_in_a_t();
    const mesh::Character character = doll.fitted();
    REQUIRE(doll.warnings.size() == 1);
    CHECK(doll.warnings.front().starts_with("it has no clips"));
    CHECK(character.model.clips.size() == 11);
    CHECK(bounds_at(character, Motion::run, 0.25f, 7).centre().z > 0.3f);
    CHECK(bounds_at(character, Motion::run, 0.75f, 7).centre().z < -0.3f);
    CHECK(character.stride == Near{3.5f, 1.0f});
    CHECK(bounds_at(character, Motion::spawn, 0.0f).max.y < 0.0f);
    CHECK(bounds_at(character, Motion::wind_up, 1.0f, 9).max.y > 1.8f);
    CHECK(bounds_at(character, Motion::strike, 0.2f, 9).max.z > 0.7f);
    CHECK(bounds_at(character, Motion::crawl, 0.0f).max.y < 0.8f);
    CHECK(bounds_at(character, Motion::climb, 0.25f, 4).max.y >
          bounds_at(character, Motion::climb, 0.25f, 9).max.y + 0.2f);
    CHECK(bounds_at(character, Motion::climb, 0.75f, 9).max.y >
          bounds_at(character, Motion::climb, 0.75f, 2).max.y);
}

TEST_CASE("a character's own run is used, on the spot") {
    Doll doll = biped_in_a_t();
    doll.rig.animations.push_back({"Armature|Run",
                                   1.0f,
                                   {{.node = 1,
                                     .times = {0.0f, 0.5f, 1.0f},
                                     .values = {{0, 100, 0, 0}, {0, 119, 200, 0}, {0, 100, 400, 0}}}}});
    const mesh::Character character = doll.fitted();
    CHECK(doll.warnings.empty());
    const Bounds leaping = bounds_at(character, Motion::run, 0.5f, 2);
    CHECK(leaping.max.y == Near{1.75f * 1.1f, 0.01f});
    CHECK(leaping.centre().z == Near{0.0f, 0.01f});
}

TEST_CASE("a loop of next to no time, or of ages, still has a frame for every moment") {
    for (const float seconds : {1e-42f, 3e38f}) {
        Doll doll = biped_in_a_t();
        doll.rig.animations.push_back({"Run", seconds});
        const mesh::Model model = doll.fitted().model;
        const auto run = static_cast<std::size_t>(Motion::run);
        for (const float moment : {10.0f, 10.0f * model.clips[run].seconds})
            CHECK(std::isfinite(mesh::BakedPoses(model).frame_at(run, moment)));
    }
}

TEST_CASE("a beast is sized by its length, and its front legs count as arms") {
    Doll doll;
    const int hips = doll.add("", 0, {0, 50, -40}, {0, 50, 0}, 12);
    const int chest = doll.add("", hips, {0, 50, 10}, {0, 50, 40}, 13);
    doll.add("", chest, {0, 65, 60}, {0, 65, 80}, 9);
    for (const float x : {10.0f, -10.0f}) {
        doll.add("", chest, {x, 45, 40}, {x, 4, 40}, 4);
        doll.add("", hips, {x, 45, -40}, {x, 4, -40}, 4);
    }
    const mesh::Character character = doll.fitted();
    const Bounds standing = bounds_at(character, Motion::idle, 0.0f);
    CHECK(standing.max.z - standing.min.z == Near{2.4f, 0.02f});
    CHECK(character.capsules.front().joint == 2);
    CHECK(joints_of(character, Limb::left_arm) == std::vector{3});
    CHECK(joints_of(character, Limb::right_leg) == std::vector{6});
}

TEST_CASE("feet and legs that hang from the root still join the right limbs") {
    Doll doll = biped_in_a_t();
    for (const int node : {6, 8, 11, 13})
        doll.rig.nodes[node] = {doll.rig.nodes[node].name, 0, {doll.pivots[node]}};
    const mesh::Character character = doll.fitted();
    CHECK(std::ranges::count(character.model.skeleton, -1, &mesh::Joint::parent) == 1);
    for (const Limb limb : {Limb::left_leg, Limb::right_leg})
        CHECK(character.model.skeleton[joints_of(character, limb).at(0)].name.ends_with("UpLeg"));
}

TEST_CASE("coarse levels and fragments fit their budgets and keep a texture's colour") {
    Doll doll = biped_in_a_t();
    doll.rig.textures = {Image(2, 1, {255, 0, 0, 255})};
    doll.rig.textures.front().at(1, 0) = {0, 255, 0, 255};
    doll.rig.materials.front().colour_texture = 0;
    doll.rig.uv_mappings.front().transform[2] = {0.75f, 0.0f};
    const mesh::Character character = doll.fitted();
    CHECK(character.lods[3].triangle_count() <= 130);
    CHECK(character.lods[3].triangle_count() > 60);
    CHECK(character.fragments.size() == character.capsules.size());
    for (const mesh::Mesh& coarse : {character.lods[3], character.fragments.front().lods[0]}) {
        for (const mesh::Vertex& vertex : coarse.vertices) {
            CHECK(character.model.materials[vertex.material].colour_texture == -1);
            CHECK(glm::distance(vertex.colour, {0.0f, 1.0f, 0.0f}) < 0.01f);
        }
    }
}

TEST_CASE("a model of one part plays rigidly, and one of no size is refused") {
    Doll doll;
    doll.add("crate", 0, {0, 0, 0}, {0, 3, 0}, 1);
    const mesh::Character character = doll.fitted();
    CHECK(character.capsules.size() == 1);
    CHECK(character.height == Near{1.75f, 0.01f});
    CHECK(doll.warnings.front().ends_with("one rigid part"));
    doll.rig.nodes.front().scale = glm::vec3(0.0f);
    CHECK_THROWS_AS(doll.fitted(), InputError);
}

TEST_CASE("of several clips, the plainest that is named for a motion is taken") {
    std::vector<Rig::Animation> clips;
    for (const char* name : {"Walk", "Run_Backward", "RunningA", "Sit_Idle", "2H_Melee_Idle", "IDLE",
                             "Block_Hit", "Death_Pose", "attack-kick", "zombie attack 01", "Drunk"})
        clips.push_back({name, 1.0f});
    CHECK(mesh::fit::animation_for(Motion::run, clips) == 2U);
    CHECK(mesh::fit::animation_for(Motion::idle, clips) == 5U);
    CHECK(mesh::fit::animation_for(Motion::strike, clips) == 9U);
    CHECK_FALSE(mesh::fit::animation_for(Motion::stagger, clips));
    CHECK_FALSE(mesh::fit::animation_for(Motion::die, clips));
}

}  // namespace
}  // namespace swathe::test
