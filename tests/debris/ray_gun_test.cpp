#include <doctest/doctest.h>

#include "debris/triage.hpp"
#include "wreck.hpp"

using namespace swathe;
using debris::Triage;
using test::Wreck;

namespace {

game::Blasted blast_at(glm::vec3 centre) {
    return {.centre = centre, .radius = 8.0f};
}

// The ids count outward from the centre.
game::Events blast_into_a_pack(std::uint32_t count) {
    game::Events events{blast_at(up)};
    for (std::uint32_t id = 0; id < count; ++id) {
        const glm::vec3 outward = look_direction(137.5f * static_cast<float>(id));
        game::EnemyKilled killed = Wreck::shot(id, outward * (0.45f * std::sqrt(static_cast<float>(id + 1))));
        killed.blow = outward;
        killed.thrown = 16.0f;
        events.emplace_back(killed);
    }
    return events;
}

game::EnemySliced beamed(const Wreck& wreck, float distance) {
    game::EnemySliced sliced = Wreck::halved(0, wreck.running({0, 0, wreck.eye.z - distance}));
    sliced.weapon = game::WeaponKind::raygun;
    return sliced;
}

std::size_t whole_within(const Wreck& wreck, float distance) {
    return std::ranges::count_if(wreck.loose(), [&](const debris::Remnant* body) {
        return body->whole && glm::distance(body->centre, wreck.eye) < distance;
    });
}

}  // namespace

TEST_CASE("a blast hurls its nearest dead as ragdolls and the rest as fragments, all up and outward") {
    Wreck wreck(test::Shapes().floor(60.0f));
    wreck.eye = up;
    wreck.tick(blast_into_a_pack(300));
    REQUIRE(wreck.debris.fallen().size() == Triage::most_hurled);
    CHECK(std::ranges::max(wreck.debris.fallen()) == Triage::most_hurled - 1);
    // They are thinned, so that the last victims do not overwrite the first.
    CHECK(wreck.debris.pieces().size() > 1000);
    CHECK(wreck.debris.pieces().size() < debris::Fragments::capacity);

    wreck.run(0.6f);
    CHECK(wreck.debris.fallen().empty());
    for (const debris::Remnant* body : wreck.loose()) {
        CHECK(body->centre.y > 1.5f);
        CHECK(glm::length(horizontal(body->centre)) > 3.0f);
    }
    glm::vec2 mean{0.0f};
    for (const debris::Piece& piece : wreck.debris.pieces())
        mean += glm::vec2(glm::length(horizontal(piece.pose.position)), piece.pose.position.y);
    mean /= static_cast<float>(wreck.debris.pieces().size());
    CHECK(mean.x > 9.0f);
    CHECK(mean.y > 3.0f);

    wreck.run(8.0f);
    CHECK(wreck.debris.workload().moving == 0);
    for (const debris::Remnant* body : wreck.loose()) CHECK(body->centre.y < 0.8f);
}

TEST_CASE("a blast throws what was lying within it, but nothing beyond it or behind a wall") {
    Wreck wreck(test::Shapes().floor(40.0f).box({-2.0f, 0, -30}, {-1.8f, 9, 30}));
    const game::Events near{Wreck::shot(1, {3, 0, 2}), Wreck::shot(2, {-5, 0, 2})};
    wreck.tick(near);
    CHECK(std::ranges::equal(wreck.debris.fallen(), std::array{1U, 2U}));
    wreck.run(5.0f);
    wreck.eye = {0, 50, 0};
    wreck.tick({Wreck::shot(3, {3, 0, 4}), Wreck::shot(4, {25, 0, 0})});
    CHECK(wreck.debris.fallen().empty());
    wreck.run(2.5f);
    REQUIRE(wreck.debris.workload().moving == 0);

    wreck.tick({blast_at(up)});
    wreck.run(0.3f);
    for (const debris::Remnant* body : wreck.loose())
        CHECK((body->centre.y > 1.0f) == (body->centre.x > 0.0f));
    int flying = 0;
    for (const debris::Piece& piece : wreck.debris.pieces()) {
        flying += piece.resting ? 0 : 1;
        if (piece.pose.position.x > 15.0f) CHECK(piece.resting);
    }
    CHECK(flying > 3);
}

TEST_CASE(
    "a beam that mows at a distance gets some true cuts, and leaves room for all that are made close by") {
    Wreck wreck(test::Shapes().floor(70.0f));
    for (int tick = 0; tick < 2 * ticks_per_second; ++tick)
        wreck.tick({beamed(wreck, 55.0f), beamed(wreck, 30.0f)});
    CHECK(wreck.cuts >= 20);
    CHECK(wreck.cuts <= 26);
    // Once what was saved up is spent, each goes to the nearer of the two.
    for (const debris::Remnant* piece : wreck.loose())
        CHECK((piece->age > 1.5f || glm::distance(piece->centre, wreck.eye) < 40.0f));

    game::Events lane;
    for (int rank = 0; rank < 100; ++rank)
        lane.emplace_back(beamed(wreck, 51.5f - 0.5f * static_cast<float>(rank)));
    wreck.tick(lane);
    CHECK(whole_within(wreck, Triage::close_range) >= 20);
    CHECK(whole_within(wreck, 100.0f) <= whole_within(wreck, Triage::close_range) + 1);
}

TEST_CASE("a beam that kills 180 a second close by cuts the nearest 36 of them, and the rest burst") {
    Wreck wreck;
    const game::Events three{beamed(wreck, 12.0f), beamed(wreck, 3.0f), beamed(wreck, 9.0f)};
    for (int tick = 0; tick < 2 * ticks_per_second; ++tick) wreck.tick(three);
    wreck.cuts = 0;
    for (int tick = 0; tick < ticks_per_second; ++tick) wreck.tick(three);
    CHECK(wreck.cuts >= 35);
    CHECK(wreck.cuts <= 37);
    for (const debris::Remnant* piece : wreck.loose())
        CHECK((piece->age > 0.1f || glm::distance(piece->centre, wreck.eye) < 5.0f));
    CHECK(!wreck.debris.pieces().empty());
}
