#include "game/pit.hpp"
#include "support/mallocs.hpp"
#include "support/near.hpp"
#include "view/aim_assist.hpp"
#include "view/rumble.hpp"

using namespace swathe;
using namespace swathe::test;

namespace {

std::optional<view::AimMark> mark_in(const Pit& pit, const std::optional<view::AimMark>& last = {}) {
    return view::choose_mark(pit.horde, pit.player, pit.level.world(), last);
}

view::Motors felt(const game::Event& event) {
    view::Rumble rumble;
    rumble.feel({&event, 1}, glm::vec3(0.0f));
    return rumble.advance(1.0f);
}

}  // namespace

TEST_CASE("aim assist marks only an enemy near the crosshair, and a threat before fodder") {
    Pit pit;
    pit.put(game::EnemyKind::husk, 8.0f, -15.0f);
    pit.put(game::EnemyKind::husk, 0.0f, 15.0f);
    CHECK_FALSE(mark_in(pit));
    pit.put(game::EnemyKind::husk, 0.0f, -15.0f);
    const auto fodder = mark_in(pit);
    REQUIRE(fodder);
    CHECK(pit.horde.feet_of(fodder->id).z == Near{-15.0f, 0.1f});
    pit.put(game::EnemyKind::caster, 0.4f, -20.0f);
    const std::size_t before = mallocs();
    const auto threat = mark_in(pit, fodder);
    CHECK(mallocs() == before);
    CHECK(pit.horde[threat->id].kind == game::EnemyKind::caster);
    CHECK(threat->weight > fodder->weight);

    const physics::World walled(
        {.plain = {{{-9.0f, -1.0f, -5.0f}, {9.0f, -1.0f, -5.0f}, {0.0f, 9.0f, -5.0f}}}});
    CHECK_FALSE(view::choose_mark(pit.horde, pit.player, walled, threat));
}

TEST_CASE("a mark's drift is the turn that keeps up with it") {
    Pit pit;
    pit.put(game::EnemyKind::husk, 0.0f, -20.0f);
    for (int i = 0; i < 8; ++i) pit.tick({.move = {1.0f, 0.0f}});
    const auto before = mark_in(pit);
    pit.tick({.move = {1.0f, 0.0f}});
    const auto after = mark_in(pit);
    REQUIRE((before && after));
    CHECK(after->drift.x < -10.0f);
    CHECK(after->drift.x * tick_seconds == Near{yaw_of(before->direction) - yaw_of(after->direction), 0.01f});
}

TEST_CASE("aim assist slows and follows, but never pulls, moves an idle view or overrules a thumb") {
    const view::AimMark still{.direction = look_direction(0.0f), .zone = 6.0f, .weight = 1.0f};
    view::AimMark running = still;
    running.drift = {20.0f, 0.0f};
    const auto turn = [](const view::Steering& steering, const view::AimMark& mark, float strength = 1.0f) {
        return view::assisted_turn(steering, mark, strength).x;
    };
    CHECK(turn({.turn = {1.0f, 0.0f}, .tilt = 0.5f}, still) == Near{0.25f, 0.001f});
    CHECK(turn({.turn = {1.0f, 0.0f}, .tilt = 0.5f, .seconds = 0.1f}, running, 0.0f) == 1.0f);
    CHECK(turn({.look = {7.0f, 0.0f}, .turn = {1.0f, 0.0f}, .tilt = 0.5f, .seconds = 0.1f}, running) == 1.0f);
    CHECK(turn({.turn = {1.0f, 0.0f}, .tilt = 1.0f, .seconds = 0.1f}, running) == 1.0f);
    CHECK(turn({.seconds = 0.1f}, running) == 0.0f);
    CHECK(turn({.look = {2.0f, 0.0f}, .strafing = 1.0f, .seconds = 0.1f}, still) == 0.0f);
    CHECK(turn({.strafing = 1.0f, .seconds = 0.1f}, running) == Near{1.6f, 0.001f});
    CHECK(turn({.turn = {-0.2f, 0.0f}, .tilt = 0.3f, .seconds = 0.1f}, running) < 0.0f);
}

TEST_CASE("shots buzz, blows thud, and the ground shakes less from further off") {
    CHECK(felt(game::Shot{}).light > felt(game::Shot{}).heavy);
    CHECK(felt(game::PlayerHurt{.damage = 5.0f}).heavy > 2.0f * felt(game::Shot{}).heavy);
    CHECK(felt(game::Blasted{}).heavy == 1.0f);
    CHECK(felt(game::Landed{.impact_speed = 7.0f}) == view::Motors{});
    CHECK(felt(game::Landed{.impact_speed = 20.0f}).heavy > 0.4f);
    const auto step_at = [](float metres) { return felt(game::GiantStepped{{metres, 0.0f, 0.0f}}).heavy; };
    CHECK(step_at(5.0f) > 2.0f * step_at(30.0f));
    CHECK(step_at(30.0f) > 0.0f);
    CHECK(step_at(60.0f) == 0.0f);
}

TEST_CASE("a thousand cuts feel like one and hide no blow, and all dies away") {
    game::Events events{game::PlayerHurt{.damage = 10.0f}};
    events.insert(events.end(), 1000, game::EnemySliced{});
    view::Rumble rumble;
    rumble.feel(events, glm::vec3(0.0f));
    CHECK(rumble.advance(0.15f) == view::Motors{felt(events.front()).heavy, felt(events.back()).light});
    CHECK(rumble.advance(0.15f).heavy == Near{0.46f, 0.01f});
    CHECK(rumble.advance(0.15f) == view::Motors{});
}

TEST_CASE("a menu stills every rumble but a death's") {
    for (const bool dead : {true, false}) {
        view::Rumble rumble;
        rumble.feel(game::Events{dead ? game::Event(game::PlayerDied{}) : game::Blasted{}}, glm::vec3(0.0f));
        rumble.hush();
        CHECK((rumble.advance(1.0f).heavy > 0.0f) == dead);
        CHECK(rumble.advance(1.0f) == view::Motors{});
    }
}

TEST_CASE("the beam hums, and a charge swells") {
    Pit pit;
    view::Rumble rumble;
    const auto hum_after = [&](int ticks, game::Control control) {
        game::Command command;
        command.held.set(control);
        while (ticks-- > 0) pit.tick(command);
        rumble.hum_with(pit.arsenal.ray_gun());
        return rumble.advance(1.0f).light;
    };
    CHECK(hum_after(30, game::Control::raygun) == 0.0f);
    CHECK(hum_after(5, game::Control::fire) > 0.1f);
    const float early = hum_after(15, game::Control::alt);
    CHECK(early > 0.0f);
    CHECK(hum_after(35, game::Control::alt) > 2.0f * early);
}
