#include "game/live_tuning.hpp"
#include "game/pit.hpp"
#include "support/near.hpp"

namespace swathe::test {
namespace {

using game::Cause;
using game::Upgrade;

// A pit whose player has upgrades, and whose husks stand still.
struct Range : Pit {
    game::Powers powers{tuning, 1};
    float multiplier = 1.0f;

    explicit Range(std::initializer_list<Upgrade> upgrades, Shapes shapes = {}) : Pit(std::move(shapes)) {
        game::Ranks ranks{};
        for (const Upgrade upgrade : upgrades) ++ranks[index_of(upgrade)];
        game::Tuning given = tuning;
        given.husk.slowest = given.husk.fastest = given.husk.attack_range = 0.0f;
        game::retune(tuning, given, game::Difficulty::normal, 1, ranks);
    }

    void stand(float x, float z) { put(game::EnemyKind::husk, x, z); }
    // A square of that many to a side, a metre apart.
    void stand_a_pack(float x, float z, int side) {
        for (int row = 0; row < side; ++row) {
            for (int file = 0; file < side; ++file)
                stand(x + static_cast<float>(file) - 0.5f * static_cast<float>(side - 1),
                      z - static_cast<float>(row));
        }
    }
    void run(std::string_view lines) {
        const game::Script script("test", lines);
        for (std::int64_t i = 0; i < script.ticks(); ++i)
            tick(script.at(i), [this] {
                powers.step({player, arsenal, multiplier}, {level.world(), horde, events}, tick_seconds);
            });
    }
    void hurt(float damage) { player.hurt(damage, {}, events); }
    [[nodiscard]] std::ptrdiff_t kills_by(Cause cause) const {
        return std::ranges::count(all<game::EnemyKilled>(), cause, &game::EnemyKilled::cause);
    }
};

// That are left standing, of a pack 10 m ahead.
std::size_t survivors_of(std::initializer_list<Upgrade> upgrades, std::string_view lines) {
    Range range(upgrades);
    range.stand_a_pack(0.0f, -10.0f, 13);
    range.run(lines);
    return range.horde.size();
}

constexpr std::string_view one_round = "0.02 fire pitch=-3\n0.5";
constexpr std::string_view one_swing = "0.2 blade\n0.05 fire\n0.8";
constexpr std::string_view a_slam = "0.5 jump\n0.02\n0.45 jump\n0.3 crouch\n0.6";

}  // namespace

TEST_CASE("a round ricochets on to two more enemies for each rank, but not through a wall") {
    const std::size_t plain = survivors_of({}, one_round);
    CHECK(survivors_of({Upgrade::ricochet}, one_round) == plain - 2);
    CHECK(survivors_of({Upgrade::ricochet, Upgrade::ricochet}, one_round) == plain - 4);

    Range walled({Upgrade::ricochet}, Shapes().box({1.5f, 0.0f, -20.0f}, {2.0f, 4.0f, -5.0f}));
    walled.stand(0.0f, -10.0f);
    walled.stand(4.0f, -10.0f);
    walled.run(one_round);
    CHECK(walled.horde.size() == 1);
}

TEST_CASE("a ricochet passes over hidden enemies for one in sight, and never turns on the one that it left") {
    Range range({Upgrade::ricochet}, Shapes()
                                         .box({1.5f, 0.0f, -20.0f}, {2.0f, 4.0f, -5.0f})
                                         .box({-2.0f, 0.0f, -20.0f}, {-1.5f, 4.0f, -5.0f}));
    for (const float x : {0.0f, -4.0f, 4.0f}) range.stand(x, -10.0f);
    range.stand(1.0f, -10.0f);
    range.run(one_round);
    CHECK(range.horde.size() == 2);

    Range alone({Upgrade::ricochet});
    alone.put(game::EnemyKind::caster, 0.0f, -10.0f);
    alone.run(one_round);
    CHECK(alone.all<game::EnemyHit>().size() == 1);
}

TEST_CASE("with shrapnel every sixth round bursts where it lands, even at the player's feet, unhurt") {
    Range range({Upgrade::shrapnel});
    range.stand(1.5f, -1.0f);
    range.run("0.8 fire pitch=-60\n0.1");
    REQUIRE(range.all<game::Shot>().size() == 12);
    CHECK(range.all<game::Detonated>().size() == 2);
    CHECK(range.kills_by(Cause::rifle) == 1);
    CHECK(range.player.health() == 100.0f);
}

TEST_CASE("an overclocked rifle fires faster, holds more and pierces further") {
    Range range({Upgrade::overclock});
    range.run("2 fire");
    CHECK(range.all<game::Shot>().size() == 39);
    CHECK(range.arsenal.ammunition().capacity == 117);
    CHECK(survivors_of({Upgrade::overclock}, one_round) == survivors_of({}, one_round) - 2);
}

TEST_CASE("a prism splits the beam at the first enemy, and kills to both sides") {
    Range range({Upgrade::prism});
    range.stand(0.0f, -8.0f);
    for (const float side : {-1.0f, 1.0f}) range.stand(side * 2.0f, -12.6f);
    range.run("0.2 raygun\n0.3 fire pitch=-4");
    CHECK(range.kills_by(Cause::beam) == 3);
}

TEST_CASE("a blast's well drags in those beyond the blast, and then blows them up") {
    Range range({Upgrade::well});
    range.stand(0.0f, -15.0f);
    range.stand(13.0f, -15.0f);
    range.run("0.2 raygun\n1.1 alt pitch=-2\n0.2");
    REQUIRE(range.all<game::WellOpened>().size() == 1);
    CHECK(range.horde.size() == 1);
    range.run("1.4");
    CHECK(range.kills_by(Cause::blast) == 2);
}

TEST_CASE("with a capacitor a blast is ready sooner and costs less") {
    Range range({Upgrade::capacitor, Upgrade::capacitor});
    range.run("0.2 raygun\n0.55 alt\n0.1");
    CHECK(range.all<game::Blasted>().size() == 1);
    CHECK(range.arsenal.ammunition().loaded == 87);
}

TEST_CASE("a crescent cuts down a lane beyond the blade's reach, and no further than its range") {
    Range range({Upgrade::crescent});
    for (const float z : {-6.0f, -8.0f, -10.0f, -13.0f}) range.stand(1.0f, z);
    range.stand(3.0f, -8.0f);
    range.run(one_swing);
    CHECK(range.kills_by(Cause::crescent) == 3);
    CHECK(range.all<game::EnemySliced>().size() == 3);
}

TEST_CASE("a whirlwind reaches behind the player, and a long edge further ahead") {
    const auto is_cut = [](std::initializer_list<Upgrade> upgrades, float x, float z) {
        Range range(upgrades);
        range.stand(x, z);
        range.run(one_swing);
        return range.kills_by(Cause::blade) == 1;
    };
    CHECK_FALSE(is_cut({}, 2.0f, 2.0f));
    CHECK(is_cut({Upgrade::whirlwind, Upgrade::whirlwind}, 2.0f, 2.0f));
    CHECK_FALSE(is_cut({}, 0.0f, -5.0f));
    CHECK(is_cut({Upgrade::long_edge, Upgrade::long_edge}, 0.0f, -5.0f));
}

TEST_CASE("a dash leaves a lane that burns whatever enters it, until it goes out") {
    Range range({Upgrade::wake});
    range.run("0.2 forward dash\n0.5");
    range.stand(0.5f, -3.0f);
    range.stand(3.0f, -3.0f);
    range.run("2");
    CHECK(range.kills_by(Cause::wake) == 1);
    range.stand(0.5f, -3.0f);
    range.run("0.5");
    CHECK(range.horde.size() == 2);
}

TEST_CASE("an aftershock kills all round, beyond the slam's own reach") {
    Range range({Upgrade::aftershock});
    for (const float yaw : {0.0f, 100.0f, 215.0f, 300.0f})
        range.stand(7.0f * look_direction(yaw).x, 7.0f * look_direction(yaw).z);
    range.run(a_slam);
    REQUIRE(range.all<game::Slammed>().size() == 1);
    CHECK(range.all<game::Slammed>().front().radius < 6.0f);
    CHECK(range.kills_by(Cause::slam) == 4);
}

TEST_CASE("thrusters give another jump in the air, and each clears the floor below") {
    Range range({Upgrade::thrusters});
    range.stand(3.0f, 0.0f);
    range.run("0.2 jump\n0.02\n0.2 jump\n0.02\n0.2 jump\n0.02\n0.2 jump");
    CHECK(range.all<game::Jumped>().size() == 3);
    CHECK(range.all<game::Detonated>().size() == 2);
    CHECK(range.horde.size() == 0);
}

TEST_CASE("a dynamo refills the guns in a slide, and not at a run") {
    Range range({Upgrade::dynamo});
    range.run("2 fire\n0.5 forward");
    CHECK(range.arsenal.ammunition().loaded == 60);
    range.run("0.9 forward crouch");
    CHECK(range.arsenal.ammunition().loaded == 80);
}

TEST_CASE("a second life survives one fatal blow, clears the ground and gives a moment's peace") {
    Range range({Upgrade::second_life});
    range.stand(7.0f, 0.0f);
    range.hurt(500.0f);
    range.hurt(500.0f);
    range.run("2.1");
    CHECK(range.player.health() == 50.0f);
    CHECK(range.horde.size() == 0);
    CHECK(range.all<game::PlayerDied>().empty());
    range.hurt(500.0f);
    CHECK_FALSE(range.player.alive());
}

TEST_CASE("plating softens a blow") {
    Range range({Upgrade::plating, Upgrade::plating});
    range.put(game::EnemyKind::brute, 0.0f, -3.0f);
    CHECK(range.wait_for<game::PlayerHurt>().damage == Near(22.0f * 0.76f, 0.01f));
}

TEST_CASE("backlash answers a blow, and then rests") {
    Range range({Upgrade::backlash});
    for (const std::size_t left : {0U, 1U}) {
        range.stand(2.5f, 0.0f);
        range.hurt(1.0f);
        range.run("1");
        CHECK(range.horde.size() == left);
    }
}

TEST_CASE("a scavenger finds more pickups") {
    const auto drops = [](std::initializer_list<Upgrade> upgrades) {
        const Range range(upgrades);
        game::Events events(2000, game::EnemyKilled{.by_player = true});
        game::Pickups(range.tuning.pickups, 1).step({}, tick_seconds, events);
        return events.size() - 2000;
    };
    CHECK(2 * drops({Upgrade::scavenger}) > 3 * drops({}));
}

TEST_CASE("kills arc to neighbours, and so multiply what other upgrades do") {
    constexpr std::string_view burst = "0.45 fire pitch=-3\n1.5";
    const auto kills = [&](std::initializer_list<Upgrade> upgrades) {
        return 169 - survivors_of(upgrades, burst);
    };
    using enum Upgrade;
    const std::size_t by_arcs = kills({arc, arc, arc}) - kills({});
    CHECK(by_arcs >= 5);
    CHECK(kills({ricochet, ricochet, shrapnel, arc, arc, arc}) >
          kills({ricochet, ricochet, shrapnel}) + by_arcs);
}

TEST_CASE("with overload a kill explodes, but only at a high multiplier") {
    for (const float multiplier : {2.9f, 3.0f}) {
        Range range({Upgrade::overload});
        range.multiplier = multiplier;
        range.stand_a_pack(0.0f, -10.0f, 5);
        range.run(one_round);
        CHECK((range.kills_by(Cause::chain) >= 5) == (multiplier == 3.0f));
    }
}

TEST_CASE("an amplifier widens the ray gun's blast, a slam and the bursts of other upgrades") {
    Range range({Upgrade::amplifier, Upgrade::amplifier, Upgrade::backlash});
    Range plain({});
    range.hurt(1.0f);
    range.run(a_slam);
    plain.run(a_slam);
    range.run("0.2 raygun\n1.1 alt\n0.1");
    CHECK(range.wait_for<game::Slammed>().radius ==
          Near(1.3f * plain.wait_for<game::Slammed>().radius, 0.01f));
    CHECK(range.wait_for<game::Blasted>().radius == Near(1.3f * 8.0f, 0.01f));
    CHECK(range.wait_for<game::Detonated>().radius == Near(1.3f * 3.5f, 0.01f));
}

}  // namespace swathe::test
