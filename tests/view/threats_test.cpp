#include <doctest/doctest.h>

#include "support/near.hpp"
#include "view/requested.hpp"
#include "view/watched.hpp"

using namespace swathe;
using game::EnemyKind;
using test::count_of;
using test::Near;
using Shape = view::Particle::Shape;

namespace {

// A player who stands still among a few of one kind.
struct Menaced : test::Match {
    view::Effects effects;

    explicit Menaced(EnemyKind kind) : Match({.horde = 3, .invulnerable = true, .kinds = {kind}}) {}

    void watch(const game::Command& command = {}) {
        tick(command);
        effects.follow(game, game.player().eye(), {});
    }
    template <class Fact>
    Fact wait_for() {
        for (int tick = 0; tick < 30 * ticks_per_second; ++tick) {
            watch();
            for (const game::Event& event : game.events()) {
                if (const auto* fact = std::get_if<Fact>(&event)) return *fact;
            }
        }
        FAIL("it never happened");
        return {};
    }
    [[nodiscard]] std::optional<view::Zone> zone(view::Zone::Kind kind) const {
        const std::span<const view::Zone> zones = effects.threats().zones();
        const auto found = std::ranges::find(zones, kind, &view::Zone::kind);
        return found == zones.end() ? std::nullopt : std::optional(*found);
    }
};

view::Effects effects_of(const game::Event& event) {
    view::Effects effects;
    effects.show({&event, 1}, {});
    return effects;
}

float largest(const view::Effects& effects, Shape shape) {
    float size = 0.0f;
    for (const view::Burst& burst : test::bursts_of(effects))
        size = std::max(size, burst.like.shape == shape ? burst.like.size : 0.0f);
    return size;
}

}  // namespace

TEST_CASE("a brute's ring covers what its pound will, and is full as the pound lands") {
    Menaced match(EnemyKind::brute);
    match.wait_for<game::EnemyWoundUp>();
    const view::Zone ring = match.zone(view::Zone::Kind::blow).value();
    const auto pound = match.wait_for<game::GroundPounded>();
    CHECK(ring.radius == pound.radius);
    CHECK(ring.born + ring.seconds == Near{static_cast<float>(match.game.clock()), 3.0f * tick_seconds});
    CHECK(match.zone(view::Zone::Kind::shock).value().radius == pound.radius);
}

TEST_CASE("a ring's fence stands only where there is ground under it") {
    const Menaced match(EnemyKind::brute);
    const float rim = match.game.level().bounds().max.x;
    view::Threats threats;
    const auto top = match.game.level().world().cast({{rim - 0.5f, 50.0f, 1.0f}, -up, 100.0f}).value();
    threats.follow(match.game, std::array<game::Event, 1>{game::GroundPounded{top.point, 1.0f}});
    const std::uint32_t grounded = threats.zones().front().grounded;
    CHECK((grounded & 1U) == 0);
    CHECK((grounded >> 16U & 1U) == 1);
}

TEST_CASE("a bomber that is killed as it winds up loses its ring, and its fuse has another") {
    Menaced match(EnemyKind::bomber);
    const auto wound_up = match.wait_for<game::EnemyWoundUp>();
    const std::uint32_t bomber = match.zone(view::Zone::Kind::blow).value().owner;
    const game::Horde& horde = match.game.horde();
    for (int tick = 0; tick < 40 && match.all<game::FuseLit>().empty(); ++tick) {
        const glm::vec3 aim =
            horde.stance(horde.crowd().row_of(bomber)).place(horde.species(EnemyKind::bomber).middle()) -
            match.game.player().eye().position;
        match.watch(game::Script("test", "1 fire yaw=" + std::to_string(yaw_of(aim)) +
                                             " pitch=" + std::to_string(pitch_of(glm::normalize(aim))))
                        .at(0));
    }
    REQUIRE(!match.all<game::FuseLit>().empty());
    REQUIRE(!match.effects.threats().zones().empty());
    for (const view::Zone& zone : match.effects.threats().zones()) {
        CHECK(zone.owner != bomber);
        CHECK(zone.radius == wound_up.radius);
    }
}

TEST_CASE("a caster's charge grows, and then flies as a bolt with a light of its own") {
    Menaced match(EnemyKind::caster);
    match.wait_for<game::EnemyWoundUp>();
    REQUIRE(!match.effects.threats().orbs().empty());
    const float seed = match.effects.threats().orbs().front().radius;
    for (int tick = 0; tick < 20; ++tick) match.watch();
    CHECK(match.effects.threats().orbs().front().radius > 1.3f * seed);

    match.wait_for<game::BoltFired>();
    match.watch();
    const game::Bolt& bolt = match.game.horde().bolts().all().front();
    const view::Orb& orb = match.effects.threats().orbs().front();
    CHECK(glm::distance(orb.at(1.0f), bolt.last_position) < 1e-4f);
    const std::vector<view::Light> lights =
        test::lights_of(match.effects, match.game.player().eye(), static_cast<float>(match.game.clock()));
    CHECK(std::ranges::any_of(lights, [&](const view::Light& light) {
        return glm::distance(light.position, bolt.position) < 0.01f;
    }));
}

TEST_CASE("a leap is marked where it will end, until it does") {
    Menaced match(EnemyKind::leaper);
    const auto leap = match.wait_for<game::EnemyLeapt>();
    const view::Zone mark = match.zone(view::Zone::Kind::landing).value();
    CHECK(glm::distance(mark.centre, leap.to) < 0.1f);
    match.wait_for<game::EnemyStruck>();
    CHECK(count_of(match.effects, Shape::scar) > 5);
    CHECK(std::ranges::count(match.effects.threats().zones(), mark.owner, &view::Zone::owner) == 0);
}

TEST_CASE("a warning lasts until its pack rises, and no number of them outgrows the list") {
    test::Match match({.horde = 0});
    view::Threats threats;
    threats.follow(match.game, game::Events(100, game::SpawnWarned{{0, 0, 5}, 3.0f, 0.5f}));
    CHECK(threats.zones().size() == view::Threats::most_zones);
    for (const bool waiting : {true, false}) {
        match.play("0.4");
        threats.follow(match.game, {});
        CHECK(threats.zones().empty() != waiting);
    }
}

TEST_CASE("each link of a chain is a smaller fireball") {
    const view::Effects first = effects_of(game::Exploded{up, 4.5f, 0});
    const view::Effects last = effects_of(game::Exploded{up, 1.7f, 2});
    CHECK(largest(last, Shape::fire) > 0.0f);
    CHECK(largest(first, Shape::fire) > 1.5f * largest(last, Shape::fire));
    CHECK(count_of(first, Shape::fire) > 2.0f * count_of(last, Shape::fire));
    CHECK(test::lights_of(last, {}, 0.0f).size() == 1);
}

TEST_CASE("thirty blasts in half a second make far less than thirty times the fire, sparks and rings") {
    const game::Events blast{game::Exploded{up, 4.5f, 0}};
    view::Effects thirty;
    for (int tick = 0; tick < 30; ++tick) thirty.show(blast, {.seconds = tick_seconds});
    for (const Shape shape : {Shape::fire, Shape::streak})
        CHECK(count_of(thirty, shape) < 16.0f * count_of(effects_of(blast.front()), shape));

    const test::Match match({.horde = 0});
    view::Threats threats;
    threats.follow(match.game, game::Events(30, game::FuseLit{{0, 1, 12}, 4.5f, 0.5f}));
    CHECK(threats.zones().size() == 3);
    threats.follow(match.game, game::Events(1, game::FuseLit{up, 4.5f, 0.5f}));
    CHECK(threats.zones().size() == 4);
}

TEST_CASE("a ricochet has none of a wound's warmth, and only a bolt that is cut sparks cyan") {
    const auto cold_sparks = [](const game::Event& event) {
        return std::ranges::count_if(test::bursts_of(effects_of(event)), [](const view::Burst& burst) {
            return burst.like.shape == Shape::streak && burst.like.colour.b >= burst.like.colour.r;
        });
    };
    using enum game::BoltEnded::Fate;
    CHECK(cold_sparks(game::ArmourRang{up, {0, 0, -1}}) > 0);
    CHECK(cold_sparks(game::EnemyHit{up, {0, 0, -1}, false, false}) == 0);
    for (const auto fate : {spent, met_a_wall, met_the_player, cut})
        CHECK((cold_sparks(game::BoltEnded{up, {0, 0, 17}, fate}) > 0) == (fate == cut));
}

TEST_CASE("a severed limb gushes far more than a wound") {
    CHECK(count_of(effects_of(game::GiantWounded{up, true, 0.5f}), Shape::streak) >
          5.0f * count_of(effects_of(game::GiantWounded{up, false, 0.5f}), Shape::streak));
}

TEST_CASE("a shock is felt less from further off, and a dozen at once no more than one") {
    const auto felt = [](float distance, int count) {
        test::Watched watched;
        watched.watch("0.1");
        const float calm = watched.lens().field_of_view;
        for (int i = 0; i < count; ++i)
            watched.camera.shock(watched.lens().eye.position + up * distance, 4.0f);
        watched.watch("0.05");
        return watched.lens().field_of_view - calm;
    };
    const float near = felt(3.0f, 1);
    CHECK(near > 4.0f * felt(30.0f, 1));
    CHECK(felt(3.0f, 12) == Near{near, 0.05f * near});
}
