#include "game/pit.hpp"
#include "support/near.hpp"

using namespace swathe;
using namespace swathe::game;
using test::Near;
using test::Pit;

TEST_CASE("every kind winds up for at least half a second before it can hurt") {
    for (const EnemyKind kind : std::span(enemy_kinds).first(5)) {
        CAPTURE(name_of(kind));
        Pit pit;
        pit.put(kind, 0.0f, -15.0f);
        const auto hurt = pit.wait_for<PlayerHurt>();
        const auto warning = pit.wait_for<EnemyWoundUp>();
        CHECK(warning.kind == kind);
        CHECK(hurt.tick - warning.tick >= 30);
        CHECK(hurt.damage <= pit.tuning.of(kind).damage);
        CHECK(hurt.damage >= 0.5f * pit.tuning.of(kind).damage);
    }
}

TEST_CASE("one level swing of the blade cuts any kind in two") {
    for (const EnemyKind kind : std::span(enemy_kinds).first(5)) {
        CAPTURE(name_of(kind));
        Pit pit;
        pit.tuning.leaper.strikers = pit.tuning.caster.strikers = pit.tuning.brute.strikers =
            pit.tuning.bomber.strikers = 0;
        pit.play("0.2 blade");
        pit.put(kind, 0.0f, -3.0f);
        pit.play("0.05 fire\n0.35");
        REQUIRE(pit.all<EnemyKilled>().size() == 1);
        CHECK(pit.all<EnemyKilled>()[0].cause == Cause::blade);
        CHECK(pit.all<EnemySliced>().back().stance.kind == kind);
    }
}

TEST_CASE("a leaper flies at the player from afar, and misses one who sidesteps") {
    Pit pit;
    pit.put(EnemyKind::leaper, 0.0f, -20.0f);
    const auto leap = pit.wait_for<EnemyLeapt>();
    CHECK(glm::length(leap.from) > 8.0f);
    pit.play("0.27 right");
    CHECK(pit.horde.stance(0).position.y > 1.0f);
    pit.play("0.4 right");
    CHECK_FALSE(pit.wait_for<EnemyStruck>().landed);
    CHECK(pit.horde.stance(0).position.y == Near{0.0f, 0.02f});
    CHECK(pit.player.health() == 100.0f);
}

TEST_CASE("a leaper whose way is barred in the air drops short of the wall, and never ends inside it") {
    Pit pit(test::Shapes().box({-10.0f, 2.2f, -5.0f}, {10.0f, 9.0f, -4.0f}));
    pit.put(EnemyKind::leaper, 0.0f, -11.0f);
    CHECK_FALSE(pit.wait_for<EnemyStruck>().landed);
    CHECK(pit.horde.stance(0).position.z < -5.0f);
    pit.play("0.7");
    CHECK(pit.horde.stance(0).position.y == Near{0.0f, 0.02f});
}

TEST_CASE("a caster keeps its distance, and its bolt can be stepped round, cut, or stopped by a wall") {
    Pit pit(test::Shapes().box({-8.0f, 0.0f, 6.0f}, {8.0f, 6.0f, 7.0f}));
    pit.play("0.2 blade");
    pit.put(EnemyKind::caster, 0.0f, -17.0f);
    pit.wait_for<BoltFired>();
    BoltEnded::Fate fate = BoltEnded::Fate::met_the_player;
    SUBCASE("standing still") {}
    SUBCASE("stepping aside") {
        pit.play("0.2 left");
        fate = BoltEnded::Fate::met_a_wall;
    }
    SUBCASE("swinging") {
        while (pit.horde.bolts().all()[0].position.z < -6.0f) pit.tick();
        pit.play("0.05 fire");
        fate = BoltEnded::Fate::cut;
    }
    CHECK(pit.wait_for<BoltEnded>().fate == fate);
    CHECK(pit.all<PlayerHurt>().size() == (fate == BoltEnded::Fate::met_the_player ? 1 : 0));
    CHECK(pit.horde.bolts().all().empty());
    pit.play("4");
    CHECK(glm::length(pit.horde.stance(0).position) > 15.0f);
}

TEST_CASE("bolts come from a pool, which never grows") {
    Pit pit;
    Bolts bolts(pit.tuning);
    for (int shot = 0; shot < 500; ++shot) bolts.fire({0.0f, 2.0f, -20.0f}, pit.player, pit.events);
    CHECK(bolts.all().size() == Bolts::capacity);
    CHECK(pit.events.size() == Bolts::capacity);
}

TEST_CASE("a brute shrugs off a whole magazine, and shields the husk behind it") {
    Pit pit;
    pit.tuning.brute.slowest = pit.tuning.brute.fastest = pit.tuning.husk.slowest = pit.tuning.husk.fastest =
        0.0f;
    pit.put(EnemyKind::brute, 0.0f, -8.0f);
    pit.put(EnemyKind::husk, 0.0f, -11.0f);
    pit.play("6 fire");
    CHECK(pit.all<ArmourRang>().size() == 90);
    CHECK(pit.horde[0].state == EnemyState::chase);
    pit.play("1 raygun fire");
    CHECK(pit.horde.size() == 2);
    CHECK(pit.arsenal.ray_gun().beam().length < 8.5f);
}

TEST_CASE("brutes that close on the player keep out of one another") {
    Pit pit;
    pit.tuning.brute.attack_range = 0.0f;
    for (const float x : {-1.0f, 0.0f, 1.0f}) pit.put(EnemyKind::brute, x, -9.0f);
    pit.play("5");
    for (game::EnemyId id = 0; id < 3; ++id)
        CHECK(glm::distance(pit.horde.feet_of(id), pit.horde.feet_of((id + 1) % 3)) >
              1.6f * pit.tuning.brute.girth);
}

TEST_CASE("a brute's pound throws a player who stands in its ring, and passes under one who jumps") {
    for (const bool jumps : {false, true}) {
        Pit pit;
        pit.put(EnemyKind::brute, 0.0f, -6.0f);
        CHECK(pit.wait_for<EnemyWoundUp>().radius == pit.tuning.brute.pound_radius);
        pit.play(jumps ? "0.7\n0.05 jump" : "0.75");
        CHECK(pit.wait_for<EnemyStruck>().landed == !jumps);
        CHECK((pit.player.motion().velocity.z > 5.0f) == !jumps);
    }
}

TEST_CASE(
    "a shot bomber's blast chains through the crowd, well beyond its own radius, and to other bombers") {
    Pit pit;
    for (KindTuning* kind : std::array<KindTuning*, 2>{&pit.tuning.husk, &pit.tuning.bomber})
        kind->slowest = kind->fastest = 0.0f;
    pit.put(EnemyKind::bomber, 0.0f, -12.0f);
    pit.put(EnemyKind::bomber, 3.5f, -13.5f);
    for (int x = -12; x <= 12; ++x) {
        for (int z = 14; z < 26; ++z) pit.put(EnemyKind::husk, static_cast<float>(x), -static_cast<float>(z));
    }
    pit.play("0.02 fire pitch=-3\n2");
    const auto blasts = pit.all<Exploded>();
    CHECK(std::ranges::count(blasts, 0, &Exploded::link) == 2);
    CHECK(std::ranges::max(blasts, {}, &Exploded::link).link == pit.tuning.bomber.chain_links);
    const auto deaths = pit.all<EnemyKilled>();
    CHECK(std::ranges::all_of(deaths, &EnemyKilled::by_player));
    CHECK(std::ranges::count_if(deaths, [&](const EnemyKilled& death) {
              return death.cause == Cause::chain && std::ranges::none_of(blasts, [&](const Exploded& blast) {
                         return blast.link == 0 &&
                                glm::distance(blast.centre, death.position) < blast.radius + 0.5f;
                     });
          }) > 20);
    CHECK(pit.player.health() == 100.0f);
}

TEST_CASE("a bomber that sets itself off earns the player nothing, and a cut one leaves time to run") {
    Pit pit;
    pit.play("0.2 blade");
    pit.put(EnemyKind::bomber, 0.0f, -3.0f);
    SUBCASE("left alone") {
        pit.put(EnemyKind::husk, 2.0f, -3.0f);
        pit.wait_for<Exploded>();
        REQUIRE(pit.all<EnemyKilled>().size() == 2);
        CHECK(std::ranges::none_of(pit.all<EnemyKilled>(), &EnemyKilled::by_player));
        CHECK(pit.all<EnemyHit>().empty());
    }
    SUBCASE("cut") {
        pit.play("0.05 fire\n0.35\n1 back");
        CHECK(pit.all<Exploded>().size() == 1);
        CHECK(pit.player.health() == 100.0f);
    }
}
