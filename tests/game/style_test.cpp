#include <doctest/doctest.h>

#include "game/match.hpp"

using namespace swathe;
using namespace swathe::game;
using movement::Mode;
using test::Match;

namespace {

// Five kills a second for a minute, changing weapon and move every four seconds.
Style after_a_minute_of(std::vector<Cause> causes, std::vector<Mode> modes) {
    Style style(default_tuning().score);
    for (std::size_t tick = 0; tick < 3600; ++tick) {
        Events events(tick % 12 == 0 ? 1 : 0,
                      EnemyKilled{.by_player = true, .cause = causes[tick / 240 % causes.size()]});
        style.step(modes[tick / 240 % modes.size()], tick_seconds, events);
    }
    return style;
}

}  // namespace

TEST_CASE("one weapon leaves the multiplier near 1, changing weapons raises it, and moves raise it further") {
    const std::vector all{Cause::rifle, Cause::beam, Cause::blade};
    const float weapons = after_a_minute_of(all, {Mode::ground}).multiplier();
    CHECK(after_a_minute_of({Cause::rifle}, {Mode::ground}).multiplier() <= 1.1f);
    CHECK(after_a_minute_of({Cause::blade, Cause::lane}, {Mode::ground}).multiplier() <= 1.1f);
    CHECK(weapons > 2.0f);
    CHECK(after_a_minute_of(all, {Mode::air, Mode::slide, Mode::wall_run, Mode::dash}).multiplier() >
          1.5f * weapons);
}

TEST_CASE("the multiplier decays with no kills, and a blow knocks it down") {
    Style style = after_a_minute_of({Cause::rifle, Cause::beam, Cause::blade}, {Mode::air, Mode::slide});
    const float before = style.multiplier();
    Events events(3, PlayerHurt{});
    style.step(Mode::ground, tick_seconds, events);
    CHECK(style.multiplier() < before);
    events.clear();
    for (int tick = 0; tick < 90 * ticks_per_second; ++tick) style.step(Mode::ground, tick_seconds, events);
    CHECK(style.multiplier() == 1.0f);
}

TEST_CASE("standing in a crowd and swinging is not enough to live on") {
    Match match({.horde = 1500});
    match.play("0.2 blade");
    while (match.game.player().alive() && match.game.ticks() < 60 * ticks_per_second) match.play("1 fire");
    CHECK(match.game.kills() > 20);
    CHECK_FALSE(match.game.player().alive());
}
