#include <doctest/doctest.h>

#include <set>

#include "support/near.hpp"
#include "wreck.hpp"

using namespace swathe;
using mesh::Limb;
using test::Near;
using test::Wreck;

namespace {

// As data/shaders/model.glsl has it.
glm::vec3 shader_position(const game::Species& species, const game::Stance& stance,
                          const mesh::Vertex& vertex) {
    const auto in_frame = [&](float frame) {
        glm::vec3 sum{0.0f};
        for (int i = 0; i < 4; ++i)
            sum += species.poses.pose(frame)[vertex.joints[i]].apply(vertex.position) * vertex.weights[i];
        return sum;
    };
    const float frame = std::floor(stance.frame);
    const glm::vec3 now = glm::mix(in_frame(frame), in_frame(frame + 1.0f), stance.frame - frame);
    return stance.place(glm::mix(now, in_frame(std::floor(stance.left_frame)), stance.fade));
}

std::size_t joint_named(const game::Species& species, std::string_view name) {
    const std::vector<mesh::Joint>& skeleton = species.body.model.skeleton;
    return std::ranges::find(skeleton, name, &mesh::Joint::name) - skeleton.begin();
}

bool holds(const debris::Remnant& remnant, std::string_view joint_name) {
    const std::size_t joint = joint_named(game::husks(), joint_name);
    return std::ranges::any_of(remnant.mesh->vertices,
                               [&](const mesh::Vertex& vertex) { return vertex.joints[0] == joint; });
}

// A whole swing in one tick, in an upright plane through a point.
game::BladeSwept chop_at(glm::vec3 point, std::uint16_t swing) {
    return {{.plane = {point + glm::vec3(0, 1.5f, 1.5f), {-1, 0, 0}},
             .from = {0, 0, -1},
             .to = glm::normalize(glm::vec3(0, -1, 0.5f)),
             .reach = 4.0f,
             .swing = swing}};
}

}  // namespace

TEST_CASE("a blade's victim parts on the blade's plane, from the very pose that it was drawn in") {
    Wreck wreck;
    game::Stance stance = wreck.running({1, 0, -2}, 0.21f);
    stance.heading = {0.6f, 0.0f, 0.8f};
    stance.scale = 1.1f;
    stance.left_frame = std::floor(stance.frame) + 1.0f;
    stance.fade = 0.4f;
    game::EnemySliced sliced = Wreck::halved(7, stance);
    sliced.plane.normal = glm::normalize(glm::vec3(0.4f, 1.0f, 0.0f));
    game::EnemyKilled killed = Wreck::shot(7, stance.position);
    killed.sliced = true;
    wreck.tick({sliced, killed});

    CHECK(wreck.debris.pieces().empty());
    REQUIRE(wreck.debris.fresh_cuts().size() == 1);
    CHECK(sliced.plane.height_of(wreck.debris.fresh_cuts()[0].position) == Near{0.0f, 0.001f});
    CHECK(wreck.loose(500).size() >= 2);
    float jump = 0.0f;
    float off_the_plane = 0.0f;
    std::size_t caps = 0;
    for (const debris::Remnant* piece : wreck.loose()) {
        CHECK(!piece->whole);
        CHECK(piece->mesh->vertices.size() <= piece->most_vertices);
        CHECK(piece->mesh->indices.size() <= piece->most_indices);
        for (std::size_t i = 0; const mesh::Vertex& vertex : test::drawn(*piece, true).vertices) {
            jump = std::max(
                jump, glm::distance(vertex.position,
                                    shader_position(wreck.species, stance, piece->mesh->vertices[i++])));
            if (!wreck.is_cap(vertex)) continue;
            off_the_plane = std::max(off_the_plane, std::abs(sliced.plane.height_of(vertex.position)));
            ++caps;
        }
    }
    CHECK(caps > 20);
    CHECK(jump < 0.02f);
    CHECK(off_the_plane < 0.01f);
}

TEST_CASE("the halves part, show their faces to the eye, and go with the victim and the blade") {
    Wreck wreck;
    wreck.eye = {0.0f, 1.2f, 4.0f};
    game::EnemySliced sliced = Wreck::halved(0, {}, 1.1f);
    sliced.velocity = {0, 0, -6};
    wreck.tick({sliced});
    const auto halves = wreck.loose(500);
    const debris::Remnant& top =
        **std::ranges::find_if(halves, [](auto* half) { return holds(*half, "head"); });
    const debris::Remnant& legs =
        **std::ranges::find_if(halves, [](auto* half) { return holds(*half, "left_foot"); });
    const glm::vec3 start = top.centre;
    const float gap = glm::distance(top.centre, legs.centre);
    wreck.run(0.25f);

    CHECK(glm::distance(top.centre, legs.centre) > gap + 0.2f);
    CHECK(top.centre.x - start.x > 0.2f);
    CHECK(top.centre.z - start.z < -0.8f);
    glm::vec3 facing{0.0f};
    for (const mesh::Vertex& vertex : test::drawn(top).vertices)
        facing += wreck.is_cap(vertex) ? vertex.normal : glm::vec3(0.0f);
    CHECK(glm::normalize(facing).z > 0.2f);
}

TEST_CASE("a survivor wears its trunk, in any stride, while the limb falls") {
    const std::array<std::pair<Limb, std::string_view>, 4> limbs{{{Limb::left_arm, "left_claws"},
                                                                  {Limb::right_arm, "right_claws"},
                                                                  {Limb::left_leg, "left_foot"},
                                                                  {Limb::right_leg, "right_foot"}}};
    Wreck wreck;
    for (std::uint32_t id = 0; id < 32; ++id) {
        CAPTURE(id);
        const auto [limb, end] = limbs[id % 4];
        wreck.tick({wreck.maimed(id, wreck.running({0, 0, 0}, 0.0157f * static_cast<float>(id)), limb)});
        REQUIRE(wreck.debris.worn_by(id));
        const debris::Remnant& worn = wreck.debris.remnants()[*wreck.debris.worn_by(id)];
        CHECK(worn.wearer == id);
        CHECK(holds(worn, "head"));
        for (const auto& [other, other_end] : limbs) CHECK(holds(worn, other_end) == (other != limb));
        CHECK(std::ranges::any_of(
            wreck.loose(), [name = end](auto* piece) { return piece->age < 0.02f && holds(*piece, name); }));
    }
    CHECK(!wreck.debris.worn_by(32));
}

TEST_CASE("a lost limb never grows back, however its owner dies, and the id's next owner is whole") {
    Wreck wreck;
    const game::Stance stance = wreck.running({0, 0, 0});
    wreck.tick({wreck.maimed(3, stance, Limb::left_arm), wreck.maimed(3, stance, Limb::right_leg)});
    wreck.run(15.0f);
    REQUIRE(wreck.loose().empty());
    REQUIRE(wreck.debris.worn_by(3));

    SUBCASE("by the blade") {
        wreck.tick({Wreck::halved(3, stance)});
    }
    SUBCASE("by a shot nearby") {
        wreck.tick({Wreck::shot(3, {0, 0, 0})});
    }
    SUBCASE("by a shot far away") {
        wreck.tick({Wreck::shot(3, {0, 0, -18})});
    }
    CHECK(!wreck.debris.worn_by(3));
    std::set<std::size_t> joints;
    for (const debris::Piece& piece : wreck.debris.pieces())
        joints.insert(wreck.species.body.fragments[piece.fragment].joint);
    for (const debris::Remnant* piece : wreck.loose()) {
        for (const mesh::Vertex& vertex : piece->mesh->vertices) joints.insert(vertex.joints[0]);
    }
    CHECK(joints.contains(joint_named(wreck.species, "right_forearm")));
    CHECK(!joints.contains(joint_named(wreck.species, "left_forearm")));
    CHECK(!joints.contains(joint_named(wreck.species, "right_shin")));

    wreck.tick({Wreck::shot(3, {1, 0, 0})});
    CHECK(wreck.loose().front()->whole);
}

TEST_CASE("an enemy that dies before its limb has been cut off loses it all the same") {
    Wreck wreck;
    const game::Stance stance = wreck.running({0, 0, 0});
    wreck.tick({wreck.maimed(3, stance, Limb::left_arm), Wreck::shot(3, {0, 0, 0})});
    CHECK(!wreck.debris.worn_by(3));
    REQUIRE(wreck.loose().size() >= 2);
    CHECK(!holds(*wreck.loose().front(), "left_claws"));
}

TEST_CASE("a piece on the ground is cut again, once in a swing, and its old face stays cool") {
    Wreck wreck;
    wreck.tick({chop_at({15, 0, 15}, 1), Wreck::halved(0, wreck.running({0, 0, 0}))});
    wreck.tick({chop_at({0, 0, 0}, 1)});
    CHECK(wreck.cuts == 1);
    wreck.run(4.0f);

    const game::BladeSwept chop = chop_at(wreck.loose().front()->centre, 2);
    const std::size_t before = wreck.loose().size();
    wreck.tick({chop});
    REQUIRE(!wreck.debris.fresh_cuts().empty());
    CHECK(!wreck.debris.fresh_cuts()[0].of_the_living);
    const std::size_t cuts = wreck.cuts;
    for (int tick = 0; tick < 5; ++tick) wreck.tick({chop});
    CHECK(wreck.cuts == cuts);
    CHECK(wreck.loose().size() > before);
    std::set<long> times;
    for (const debris::Remnant* piece : wreck.loose()) {
        for (const mesh::Vertex& vertex : piece->mesh->vertices) {
            if (wreck.is_cap(vertex)) times.insert(std::lround(vertex.second_uv.x));
        }
    }
    CHECK(times == std::set<long>{0, 4});
}

TEST_CASE("the blade does not reach a corpse through a wall") {
    Wreck wreck(test::Shapes().floor(20.0f).box({-5, 0, 0.9f}, {5, 4, 1.1f}));
    wreck.tick({Wreck::shot(0, {0, 0, 0})});
    wreck.tick({chop_at({0, 0, 0}, 1)});
    CHECK(wreck.cuts == 0);
    wreck.tick({chop_at({0, 0, -1}, 2)});
    CHECK(wreck.cuts == 1);
}
