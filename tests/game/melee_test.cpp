#include "core/error.hpp"
#include "game/duel.hpp"
#include "game/replay/columns.hpp"
#include "game/salle.hpp"

namespace swathe::test {
namespace {

using game::Control;
using game::EnemyKind;

// Across the chest, at arm's length; and hanging at the side.
const Transform on_guard{{0.5f, 1.35f, -0.5f}, look_rotation(90.0f)};
const Transform off_guard{{0.4f, 0.9f, 0.1f}, look_rotation(-120.0f, -20.0f)};

game::Command posing(const Transform& blade) {
    return {.tracking = game::Tracking{.blade = {blade}}};
}

}  // namespace

TEST_CASE("a blade in the way parries a claw or a leaper and staggers it, and one elsewhere does not") {
    for (const EnemyKind kind : {EnemyKind::husk, EnemyKind::leaper}) {
        for (const bool guarding : {true, false}) {
            CAPTURE(name_of(kind));
            CAPTURE(guarding);
            Salle salle;
            salle.frozen = false;
            salle.put(0.0f, -6.0f, kind);
            salle.hold(guarding ? on_guard : off_guard);
            CHECK(salle.wait_for<game::EnemyStruck>().landed != guarding);
            CHECK(salle.count<game::Parried>() == (guarding ? 1U : 0U));
            CHECK(salle.count<game::PlayerHurt>() == (guarding ? 0U : 1U));
            CHECK((salle.horde[0].state == game::EnemyState::stagger) == guarding);
        }
    }
}

TEST_CASE("standing at ease is no guard") {
    Salle salle;
    salle.frozen = false;
    salle.put(0.0f, -6.0f);
    salle.hold(game::Tracking().blade.pose);
    CHECK(salle.wait_for<game::EnemyStruck>().landed);
}

TEST_CASE("a guard in front stops no blow from behind, and a lost hand stops none") {
    Salle salle;
    salle.frozen = false;
    salle.hold(on_guard);
    SUBCASE("from behind") {
        salle.put(0.0f, 4.0f);
    }
    SUBCASE("lost") {
        salle.put(0.0f, -4.0f);
        salle.wearer.blade.tracked = false;
    }
    CHECK(salle.wait_for<game::EnemyStruck>().landed);
}

TEST_CASE("a blade in the way stops a bolt, and one elsewhere does not") {
    using enum game::BoltEnded::Fate;
    for (const bool guarding : {true, false}) {
        Salle salle;
        salle.frozen = false;
        salle.put(0.0f, -11.0f, EnemyKind::caster);
        salle.hold(guarding ? on_guard : off_guard);
        CHECK(salle.wait_for<game::BoltEnded>().fate == (guarding ? cut : met_the_player));
        CHECK(salle.count<game::PlayerHurt>() == (guarding ? 0U : 1U));
    }
}

TEST_CASE("in VR those behind take turns to attack, and all wind up within the blade's reach") {
    const auto wind_ups = [](float z) {
        Salle salle;
        salle.frozen = false;
        salle.hold(off_guard);
        for (const float x : {-0.9f, 0.0f, 0.9f}) salle.put(x, z);
        salle.put(0.0f, 2.0f * z, EnemyKind::brute);
        salle.tuning.brute.pound_radius = 0.0f;
        salle.tick(6 * ticks_per_second);
        for (const game::EnemyWoundUp& attack : salle.all<game::EnemyWoundUp>())
            CHECK(glm::length(attack.position) < salle.tuning.blade.reach + 0.5f);
        return salle.count<game::EnemyWoundUp>();
    };
    CHECK(wind_ups(2.0f) == 3);
    CHECK(wind_ups(-2.0f) >= 6);
}

TEST_CASE("the gun fires along its own hand while the blade swings, and not while it is lost") {
    Salle salle;
    salle.put(0.0f, -1.6f);
    salle.put(-8.0f, 0.0f);
    salle.wearer.gun.pose = {{-0.4f, 1.15f, 0.0f}, look_rotation(90.0f)};
    salle.command.held.set(Control::fire);
    salle.command.held.set(Control::blade);
    salle.swing(Arc{});
    CHECK(salle.arsenal.in_hand() == game::WeaponKind::rifle);
    const auto kills = salle.all<game::EnemyKilled>();
    CHECK(std::ranges::count(kills, game::Cause::rifle, &game::EnemyKilled::cause) == 1);
    CHECK(std::ranges::count(kills, game::Cause::blade, &game::EnemyKilled::cause) == 1);

    salle.entries.clear();
    salle.wearer.gun.tracked = false;
    salle.tick(20);
    CHECK(salle.count<game::Shot>() == 0);
}

TEST_CASE("a charge fizzles when its hand is lost, rather than going off") {
    Salle salle;
    salle.command.held.set(Control::raygun);
    salle.command.held.set(Control::alt);
    salle.wait_for<game::ChargeFilled>();
    salle.wearer.gun.tracked = false;
    salle.tick(5);
    CHECK(salle.count<game::ChargeFizzled>() == 1);
    CHECK(salle.count<game::Blasted>() == 0);
}

TEST_CASE("focus slows the world, and a stroke is as quick as ever") {
    const auto ticks_of_cutting = [](bool focused) {
        Match match({.horde = 0, .vr = true});
        for (int tick = 0; tick <= 12; ++tick) {
            game::Command command = posing(Arc{}(static_cast<float>(tick) / 12.0f));
            command.held.set(Control::blade, focused);
            match.tick(command);
        }
        const float scale = focused ? match.game.tuning().blade.focus_time_scale : 1.0f;
        CHECK(match.game.last_step() == doctest::Approx(tick_seconds * scale));
        return match.all<game::BladeSwept>().size();
    };
    const std::size_t usual = ticks_of_cutting(false);
    CHECK(usual > 6);
    CHECK(ticks_of_cutting(true) == usual);
}

TEST_CASE("a dash with the blade held out gives its charge back, once") {
    for (const bool held_out : {true, false}) {
        Match match({.horde = 0, .vr = true});
        game::Command command =
            posing(held_out ? on_guard * Transform{{}, look_rotation(180.0f)} : game::Tracking().blade.pose);
        match.tick(command);
        command.held.set(Control::dash);
        for (int tick = 0; tick < 20; ++tick) match.tick(command);
        CHECK(match.game.player().dash_charges() == (held_out ? 2 : 1));
    }
}

TEST_CASE("in VR Long Edge lengthens the blade, a stroke throws a crescent, and Whirlwind is not to be had") {
    using enum game::Upgrade;
    Match match({.horde = 0, .upgrades = {long_edge, long_edge, crescent}, .vr = true});
    CHECK(match.game.tuning().vr.blade_length == doctest::Approx(2.2f));
    CHECK(match.game.upgrades_taken().back().effect.find("0.6 m") != std::string::npos);
    for (int tick = 0; tick <= 12; ++tick) {
        game::Command command = posing(Arc{}(static_cast<float>(tick) / 12.0f));
        command.tracking->gun.pose.rotation = look_rotation(90.0f);
        match.tick(command);
    }
    REQUIRE_FALSE(match.all<game::CrescentFlew>().empty());
    CHECK(match.all<game::CrescentFlew>().front().direction.z == doctest::Approx(-1.0f));

    CHECK_THROWS_WITH_AS(Match({.upgrades = {whirlwind}, .vr = true}),
                         doctest::Contains("whirlwind does nothing in VR"), InputError);
    game::Offers offers(1, {}, true);
    for (int wave = 0; wave < 60; ++wave) {
        game::Events events{game::WaveCleared{wave}};
        offers.step(0.0f, tick_seconds, events);
        if (!offers.offer().empty()) offers.take(0, events);
    }
    CHECK(std::ranges::count(offers.ranks(), 0) == 1);
    CHECK(offers.ranks()[index_of(whirlwind)] == 0);
}

TEST_CASE("packs come from in front of a player in VR, wherever the head is turned") {
    game::Setup setup{.invulnerable = true, .vr = true};
    setup.tuning.waves.first_delay = 0.0f;
    setup.tuning.waves.spawn_seconds = 1.0f;
    Match match(setup);
    for (int tick = 0; tick < 4 * ticks_per_second; ++tick)
        match.tick({.tracking = game::Tracking{.head = {up * 1.6f, look_rotation(90.0f)}}});
    const auto spawns = match.all<game::EnemySpawned>();
    REQUIRE(spawns.size() >= 9);
    for (const game::EnemySpawned& spawn : spawns) CHECK(spawn.position.x < match.game.player().position().x);
}

TEST_CASE("a kill by hand heals and restocks, and all but stops the world") {
    Match match({.horde = 1, .vr = true});
    game::Command command = posing(off_guard);
    command.tracking->gun.pose.rotation = look_rotation(0.0f, 80.0f);
    command.held.set(Control::fire);
    while (match.all<game::PlayerHurt>().empty() && match.game.ticks() < 30 * ticks_per_second)
        match.tick(command);
    const glm::vec3 husk = match.game.horde().feet_of(0) - match.game.player().position();
    for (int tick = -20; tick <= 12 && match.game.kills() == 0; ++tick) {
        command.yaw = yaw_of(husk);
        command.tracking->blade = {Arc{}(saturate(static_cast<float>(tick) / 12.0f)), tick > -20};
        match.tick(command);
    }
    CHECK(match.all<game::PlayerHealed>().size() == 1);
    CHECK(match.all<game::Restocked>().size() == 1);
    match.tick(command);
    CHECK(match.game.last_step() < 0.5f * tick_seconds);
}

TEST_CASE("the bot fights in VR with a person's arms, and its commands give the same run again") {
    const game::Setup setup{.horde = 60, .arena_size = 20, .vr = true};
    Match match(setup);
    std::vector<game::Command> commands;
    float fastest = 0.0f;
    float furthest = 0.0f;
    for (int tick = 0; tick < 25 * ticks_per_second; ++tick) {
        match.tick(commands.emplace_back(game::as_recorded(match.bot.decide(match.game))));
        const game::Tracking& now = *match.game.player().tracking();
        fastest = std::max(fastest, glm::distance(now.blade.pose.position,
                                                  match.game.player().last_tracking().blade.pose.position));
        furthest = std::max(furthest, glm::distance(now.blade.pose.position, now.head.position));
    }
    CHECK(fastest / tick_seconds < 6.0f);
    CHECK(furthest < 0.9f);
    CHECK(std::ranges::count(match.all<game::EnemyKilled>(), game::Cause::blade, &game::EnemyKilled::cause) >
          20);

    Match again(setup);
    for (const game::Command& command : commands) again.tick(command);
    CHECK(again.game.state_hash() == match.game.state_hash());
}

TEST_CASE("a blade in the hand fells the giant, by one cut to a stroke") {
    game::Setup setup = giant_first();
    setup.vr = true;
    setup.tuning.giant.cuts = setup.tuning.giant.neck_cuts = 2;
    Duel duel(setup);
    CHECK(duel.act_until(
        180, [&] { return duel.bot.decide(duel.game); },
        [&] { return duel.game.horde().giant() == nullptr; }));
    const auto wounds = duel.all<game::GiantWounded>();
    CHECK(wounds.size() >= 8);
    for (std::size_t i = 1; i < wounds.size(); ++i) CHECK(wounds[i].tick - wounds[i - 1].tick > 10);
}

}  // namespace swathe::test
