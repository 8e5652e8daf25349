#include <doctest/doctest.h>

#include "debris/anatomy.hpp"
#include "formats/rig_reader.hpp"
#include "mesh/fit_character.hpp"
#include "support/near.hpp"
#include "support/real_data.hpp"
#include "worm.hpp"
#include "wreck.hpp"

using namespace swathe;
using test::Near;
using test::Wreck;

namespace {

// Watches every tick for the faults that ragdolls are known for, and then for rest on the floor at y = 0.
void check_the_fall(Wreck& wreck, float seconds, float tallest = 1.0f) {
    const debris::Anatomy anatomy(wreck.species);
    float fastest = 0.0f;
    float stretch = 0.0f;
    for (int tick = 0; static_cast<float>(tick) * seconds < 7.0f; ++tick) {
        wreck.tick({}, seconds);
        for (const debris::Remnant* piece : wreck.loose(100)) {
            const mesh::Vertex& vertex = piece->mesh->vertices[tick * 31 % piece->mesh->vertices.size()];
            const std::size_t joint = vertex.joints[0];
            const glm::vec3 point = vertex.position * piece->scale;
            fastest = std::max(fastest, glm::distance(piece->pose[joint].apply(point),
                                                      piece->last_pose[joint].apply(point)) /
                                            seconds);
            const glm::vec3 pivot = anatomy.pivot_of(joint) * piece->scale;
            const auto opening = [&](std::span<const Transform> pose) {
                return glm::distance(pose[joint].apply(pivot), pose[anatomy.parent_of(joint)].apply(pivot));
            };
            stretch = std::max(stretch, std::abs(opening(piece->pose) - opening(piece->last_pose)));
        }
    }
    CHECK(fastest < 20.0f);
    CHECK(stretch < 0.002f);
    CHECK(wreck.debris.workload().moving == 0);
    REQUIRE(!wreck.loose().empty());
    for (const debris::Remnant* piece : wreck.loose()) {
        const mesh::Mesh mesh = test::drawn(*piece);
        CHECK(test::bounds_of(mesh).min.y == Near{0.0f, 0.08f});
        CHECK(test::bounds_of(mesh).max.y < tallest);
        CHECK(std::ranges::all_of(mesh.vertices, [&](const mesh::Vertex& vertex) {
            return glm::distance(vertex.position, piece->centre) <= piece->radius;
        }));
    }
}

}  // namespace

TEST_CASE("pieces fall without exploding or stretching, and sleep on the floor, at any speed of time") {
    Wreck wreck;
    game::Events events = wreck.crowd_halved(10);
    Random random(5, "planes");
    for (game::Event& event : events) {
        std::get<game::EnemySliced>(event).plane.normal = glm::normalize(random.in_ball());
        std::get<game::EnemySliced>(event).velocity = {0, 0, 7};
    }
    events.emplace_back(Wreck::shot(10, {2, 0, 0}));
    wreck.tick(events);
    wreck.run(0.2f);
    SUBCASE("full") {
        check_the_fall(wreck, tick_seconds);
    }
    SUBCASE("a fifth") {
        check_the_fall(wreck, 0.2f * tick_seconds);
    }
}

TEST_CASE("a body shot nearby is thrown back whole, goes limp, and lands with a thud") {
    Wreck wreck;
    wreck.tick({Wreck::shot(0, {0, 0, 0})});
    REQUIRE(wreck.loose().size() == 1);
    const debris::Remnant& corpse = *wreck.loose().front();
    CHECK(corpse.whole);
    CHECK(wreck.debris.pieces().empty());
    CHECK(wreck.debris.workload().free_parts >= 11);
    int impacts = 0;
    for (int tick = 0; tick < 3 * ticks_per_second; ++tick) {
        wreck.tick();
        for (const debris::Impact& impact : wreck.debris.impacts())
            impacts += impact.position.y < 0.3f ? 1 : 100;
    }
    CHECK(impacts >= 1);
    CHECK(impacts <= 4);
    CHECK(corpse.centre.z < -1.0f);
    CHECK(corpse.centre.y < 0.35f);
}

TEST_CASE("a husk's knees and elbows are hinges, by its clips alone") {
    const debris::Anatomy anatomy(game::husks());
    int hinges = 0;
    for (const debris::Segment& segment : anatomy.segments()) {
        const std::string& name = game::husks().body.model.skeleton[segment.joint].name;
        if (!name.ends_with("shin") && !name.ends_with("forearm")) continue;
        const glm::vec3 range = segment.most - segment.least;
        CHECK(range.x > 1.5f * std::max(range.y, range.z));
        ++hinges;
    }
    CHECK(hinges == 4);
}

TEST_CASE("any rig makes ragdolls") {
    for (const auto [joints, rings, sides] : {std::array{1, 25, 10}, {3, 25, 10}, {256, 500, 50}}) {
        CAPTURE(joints);
        const game::Species species = test::worm(joints, rings, sides);
        Wreck wreck(test::Shapes().floor(20.0f), species);
        wreck.tick({Wreck::halved(0, wreck.running({0, 0, 0})), Wreck::shot(1, {2, 0, 0})});
        CHECK(wreck.loose().size() == 3);
        check_the_fall(wreck, tick_seconds);
    }
}

TEST_CASE("real characters are halved, maimed and shot" * doctest::skip(test::real_data == nullptr)) {
    for (const std::string name : {"100Avatars_Crimsom.vrm", "CesiumMan.glb", "Fox/Fox.gltf",
                                   "KayKit_Knight.glb", "Kenney_Soldier/character-soldier.glb",
                                   "Quaternius_Worker.glb", "RiggedSimple.gltf", "RobotExpressive.glb"}) {
        CAPTURE(name);
        std::vector<std::string> warnings;
        const std::string path = test::real_data + ("/characters/" + name);
        const game::Species species(mesh::fit_character(formats::read_rig(path), name, warnings));
        Wreck wreck(test::Shapes().floor(20.0f), species);
        const game::Stance stance = wreck.running({0, 0, 0});
        wreck.tick({Wreck::halved(0, stance, 0.45f * species.body.height), Wreck::shot(1, {2, 0, 0})});
        CHECK(wreck.cuts == 1);
        for (const mesh::Limb limb : {mesh::Limb::left_arm, mesh::Limb::right_leg}) {
            if (std::ranges::count(species.body.capsules, limb, &mesh::BoneCapsule::limb) == 0) continue;
            const std::uint32_t id = 10 + static_cast<std::uint32_t>(limb);
            wreck.tick({wreck.maimed(id, stance, limb)});
            CHECK(wreck.debris.worn_by(id));
        }
        check_the_fall(wreck, tick_seconds, species.body.height);
    }
}

TEST_CASE("a body that dies half in a wall or the floor ends up outside it") {
    Wreck wreck(test::Shapes().floor(20.0f).box({-5, 0, 0.3f}, {5, 4, 3}));
    game::Stance rising = wreck.running({2, 0, -3});
    rising.frame = wreck.species.poses.frame_at(static_cast<std::size_t>(mesh::Motion::spawn), 0.35f);
    wreck.tick({Wreck::halved(0, wreck.running({0, 0, 0})), Wreck::halved(1, rising, 0.2f)});
    wreck.run(5.0f);
    REQUIRE(wreck.loose().size() >= 4);
    for (const debris::Remnant* piece : wreck.loose()) {
        CHECK(test::bounds_of(test::drawn(*piece)).max.z < 0.4f);
        CHECK(test::bounds_of(test::drawn(*piece)).min.y == Near{0.0f, 0.06f});
    }
}

TEST_CASE("sleeping corpses ride the blocks down and up again") {
    Wreck wreck{level::Blocks(1, level::usual_arena)};
    const auto floor_under = [&](glm::vec3 point) { return wreck.level.blocks()->floor_under(point); };
    for (std::uint32_t id = 0; id < 12; ++id) {
        glm::vec3 at{-30.0f + 4.0f * static_cast<float>(id), 0.0f, -22.0f};
        at.y = floor_under(at);
        wreck.eye = at;
        wreck.tick({Wreck::shot(id, at)});
    }
    wreck.run(3.5f);
    wreck.level.reshape(level::usual_arena);
    do {
        wreck.tick();
        for (const debris::Remnant* corpse : wreck.loose())
            REQUIRE(corpse->centre.y > floor_under(corpse->centre) - 0.1f);
    } while (wreck.level.navigation() == nullptr);
    wreck.run(1.5f);
    REQUIRE(wreck.loose().size() == 12);
    for (const debris::Remnant* corpse : wreck.loose())
        CHECK(corpse->centre.y - floor_under(corpse->centre) < 0.6f);
}
