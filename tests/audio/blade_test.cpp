#include <doctest/doctest.h>

#include "audio/booth.hpp"

namespace swathe::audio {
namespace {

constexpr glm::vec3 in_reach{0.0f, 0.0f, -2.0f};

// A swing that meets one body in each tick, or several if there are more than its 20 ticks can take.
Booth::Script swing_through(int bodies) {
    return [bodies](int tick, game::Events& events) {
        if (tick == 0) events.emplace_back(game::BladeSwung{0.0f, 0.35f});
        for (int body = tick; tick < 20 && body < bodies; body += 20) slice_at(in_reach, events);
    };
}

}  // namespace

TEST_CASE("a cut is much louder than a miss, and a great cut is longer but hardly louder") {
    Booth booth(headphones_and_loudspeakers());
    const auto swing = [&](int bodies) {
        booth.soundscape.reset();
        return booth.record(1.0f, swing_through(bodies));
    };
    const Recording miss = swing(0);
    const Recording one = swing(1);
    const Recording many = swing(60);
    MESSAGE("RMS dB of 0.4 s: miss ", miss.between(0, 0.4f).rms_db(), ", one ", one.between(0, 0.4f).rms_db(),
            ", sixty ", many.between(0, 0.4f).rms_db(), "; peak of sixty ", many.peak_db());
    CHECK(one.between(0, 0.15f).rms_db() > miss.between(0, 0.15f).rms_db() + 8.0f);
    CHECK(many.between(0.25f, 0.4f).rms_db() > one.between(0.25f, 0.4f).rms_db() + 6.0f);
    CHECK(many.between(0, 0.15f).rms_db() < one.between(0, 0.15f).rms_db() + 5.0f);
    CHECK(many.peak_db() < -1.5f);
}

TEST_CASE("a swing through many is one unbroken sound") {
    Booth booth;
    const Recording many = booth.record(0.4f, swing_through(20));
    for (float at = 0.02f; at < 0.3f; at += 0.02f) {
        CAPTURE(at);
        CHECK(std::abs(many.between(at, at + 0.04f).rms_db() -
                       many.between(at + 0.02f, at + 0.06f).rms_db()) < 3.0f);
    }
}

TEST_CASE("a sliced death has neither a bullet's ping nor a burst") {
    game::Events death;
    slice_at(in_reach, death);
    CHECK(Booth().record(0.5f, death) == Booth().record(0.5f, {death[1]}));
}

TEST_CASE("a husk that falls in one piece does not sound like one that bursts") {
    Booth booth;
    const game::Events death{game::EnemyKilled{.position = in_reach, .blow = up, .scale = 1.0f, .id = 7}};
    const Recording burst = booth.solo(0.5f, death);
    booth.fallen = {7};
    const Recording collapse = booth.solo(0.5f, death);
    CHECK(collapse.rms_db() > -45.0f);
    CHECK(collapse.without(burst).rms_db() > collapse.rms_db());
}

TEST_CASE("drawing the blade stops a reload") {
    Booth booth;
    const game::WeaponDrawn drawn{game::WeaponKind::blade, 0.2f};
    const float finished = booth.solo(1.2f, {game::ReloadStarted{1.2f}}).between(0.7f, 1.2f).peak_db();
    CHECK(booth.solo(1.2f, {game::ReloadStarted{1.2f}, drawn}).between(0.7f, 1.2f).peak_db() <
          finished - 25.0f);
}

TEST_CASE("while time is slow the world drops in pitch, and the player's own sounds do not") {
    Booth booth;
    const auto brightness = [&](float time_scale, const game::Event& event) {
        booth.soundscape.reset();
        booth.time_scale = time_scale;
        booth.record(0.3f);
        const Recording heard = booth.record(0.4f, {event});
        return heard.around(2500).rms_db() - heard.around(500).rms_db();
    };
    CHECK(brightness(0.2f, game::EnemyWoundUp{in_reach}) <
          brightness(1.0f, game::EnemyWoundUp{in_reach}) - 5.0f);
    CHECK(std::abs(brightness(0.2f, game::Shot{.ammo = 60}) - brightness(1.0f, game::Shot{.ammo = 60})) <
          1.0f);
}

TEST_CASE("focus hums for as long as it is held") {
    Booth booth;
    const Recording held = booth.solo(4.0f, {game::FocusChanged{true}});
    const Recording released = booth.solo(4.0f, {game::FocusChanged{true}, game::FocusChanged{false}});
    CHECK(held.between(3.0f, 4.0f).rms_db() > released.between(3.0f, 4.0f).rms_db() + 20.0f);
}

TEST_CASE("a whole body lands louder and lower than a hand") {
    Booth booth;
    const auto landing = [&](float mass) {
        booth.soundscape.reset();
        return booth.record(0.3f, [&](int tick, game::Events&) {
            booth.impacts.assign(tick == 0 ? 1 : 0, {in_reach, up, 6.0f, mass});
        });
    };
    const Recording hand = landing(1.0f);
    const Recording body = landing(70.0f);
    CHECK(body.rms_db() > hand.rms_db() + 4.0f);
    CHECK(body.around(100).rms_db() - body.around(1000).rms_db() >
          hand.around(100).rms_db() - hand.around(1000).rms_db());
}

}  // namespace swathe::audio
