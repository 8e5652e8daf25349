#include <doctest/doctest.h>

#include "support/mallocs.hpp"
#include "support/near.hpp"
#include "worm.hpp"
#include "wreck.hpp"

using namespace swathe;
using game::EnemyKind;
using test::Near;
using test::Wreck;

namespace {

constexpr std::array rare_kinds{EnemyKind::leaper, EnemyKind::caster, EnemyKind::brute, EnemyKind::bomber};

std::vector<const debris::Remnant*> pieces_of(const Wreck& wreck, EnemyKind kind,
                                              std::size_t least_vertices = 100) {
    std::vector<const debris::Remnant*> pieces = wreck.loose(least_vertices);
    std::erase_if(pieces, [kind](const debris::Remnant* piece) { return piece->kind != kind; });
    return pieces;
}

// Square across the first bone of its trunk.
game::EnemySliced cut_through_the_trunk(const Wreck& wreck, std::uint32_t id, const game::Stance& stance) {
    const game::Species& species = wreck.debris.roster()[stance.kind];
    const Capsule bone = species.capsule(
        *std::ranges::find(species.body.capsules, mesh::Limb::trunk, &mesh::BoneCapsule::limb), stance);
    const Plane plane{glm::mix(bone.a, bone.b, 0.5f), normalize_or(bone.b - bone.a, up)};
    return {id, stance, {0, 0, 0}, plane, species.body.height, {1, 0, 0}, true};
}

}  // namespace

TEST_CASE("kinds with different skeletons are cut, maimed and burst in one pool, with nothing allocated") {
    const game::Species worm = test::worm(3, 25, 10);
    Wreck wreck(test::Shapes().floor(30.0f), {worm, rare_kinds});
    game::Events events{Wreck::halved(0, wreck.running({-4, 0, 0}))};
    for (const EnemyKind kind : rare_kinds) {
        const auto id = static_cast<std::uint32_t>(10 * index_of(kind));
        const glm::vec3 at{4 * index_of(kind), 0, 0};
        game::EnemyKilled burnt_out = Wreck::shot(id + 2, at);
        burnt_out.kind = kind;
        burnt_out.by_player = false;
        events.insert(events.end(),
                      {cut_through_the_trunk(wreck, id, wreck.running(at, 0.0f, kind)),
                       wreck.maimed(id + 1, wreck.running(at, 0.0f, kind), mesh::Limb::left_leg), burnt_out});
    }
    const std::size_t before = test::mallocs();
    wreck.tick(events);
    wreck.run(2.5f);
    CHECK(test::mallocs() == before);

    CHECK(pieces_of(wreck, EnemyKind::husk).size() == 2);
    for (const EnemyKind kind : rare_kinds) {
        CAPTURE(name_of(kind));
        const game::Species& species = game::built_in(kind);
        CHECK(wreck.debris.worn_by(static_cast<std::uint32_t>(10 * index_of(kind) + 1)));
        CHECK(std::ranges::count(wreck.debris.pieces(), kind, &debris::Piece::kind) ==
              species.body.fragments.size());
        CHECK(pieces_of(wreck, kind).size() >= 2);
        for (const debris::Remnant* piece : pieces_of(wreck, kind)) {
            CHECK(!piece->whole);
            CHECK(piece->pose.size() == species.poses.joint_count());
            CHECK(test::bounds_of(test::drawn(*piece)).min.y == Near{0.0f, 0.15f});
        }
    }
}

TEST_CASE("a brute behind more husks than can be cut is cut all the same, and first") {
    Wreck wreck(test::Shapes().floor(30.0f), {game::husks(), std::array{EnemyKind::brute}});
    game::Events events = wreck.crowd_halved(60, 0.5f);
    events.emplace_back(cut_through_the_trunk(wreck, 60, wreck.running({0, 0, -12}, 0.0f, EnemyKind::brute)));
    wreck.tick(events);
    CHECK(pieces_of(wreck, EnemyKind::brute).size() >= 2);
    CHECK(std::ranges::count(wreck.debris.pieces(), EnemyKind::husk, &debris::Piece::kind) > 0);
}

TEST_CASE("a bomber's blast and a brute's pound throw what is lying about") {
    Wreck wreck;
    wreck.tick({Wreck::shot(0, {0, 0, 0})});
    wreck.run(3.0f);
    const debris::Remnant& corpse = *wreck.loose().front();
    const glm::vec3 beside = horizontal(corpse.centre) + glm::vec3(1.0f, 0.0f, 0.0f);
    SUBCASE("blast") {
        wreck.tick({game::Exploded{beside + up, 4.0f, 0}});
    }
    SUBCASE("pound") {
        wreck.tick({game::GroundPounded{beside, 4.0f, EnemyKind::brute}});
    }
    wreck.run(0.25f);
    CHECK(corpse.centre.y > 0.5f);
}

TEST_CASE("the giant's limb outlasts any massacre, and its body topples forward") {
    Wreck wreck(test::Shapes().floor(60.0f), {game::husks(), std::array{EnemyKind::giant}});
    const float height = game::built_in(EnemyKind::giant).body.height;
    const game::Stance stance = wreck.running({0, 0, 0}, 0.0f, EnemyKind::giant);
    wreck.tick({wreck.maimed(1000, stance, mesh::Limb::left_arm)});
    REQUIRE(wreck.debris.worn_by(1000));
    const debris::Remnant& arm = *pieces_of(wreck, EnemyKind::giant).at(0);
    const std::uint32_t revision = arm.revision;
    for (int swing = 0; swing < 6; ++swing) {
        wreck.tick(wreck.crowd_halved(30));
        wreck.run(0.7f);
    }
    game::Events events = wreck.crowd_halved(60, 0.1f);
    events.emplace_back(cut_through_the_trunk(wreck, 1000, stance));
    wreck.tick(events);
    const std::vector<const debris::Remnant*> pieces = pieces_of(wreck, EnemyKind::giant);
    REQUIRE(pieces.size() >= 3);
    wreck.run(6.0f);

    CHECK(arm.revision == revision);
    CHECK(arm.dissolved == 0.0f);
    for (const debris::Remnant* piece : pieces) CHECK(piece->centre.y < 0.25f * height);
    CHECK(pieces.front()->centre.z > 0.1f * height);
}
