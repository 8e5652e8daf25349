#include <doctest/doctest.h>

#include "audio/booth.hpp"

namespace swathe::audio {
namespace {

void battle(int tick, game::Events& events) {
    melee(tick, events);
    hold_trigger(tick, events);
}

}  // namespace

TEST_CASE("a tick is 800 stereo frames, added to what is there") {
    Soundscape soundscape(Output::memory);
    REQUIRE(soundscape.audible());
    std::vector<std::int16_t> stereo{7};
    soundscape.render_tick(stereo);
    CHECK(stereo.size() == 1 + 2 * 800);
    CHECK(stereo.front() == 7);
}

TEST_CASE("the same play gives the same samples") {
    Booth first;
    Booth second;
    first.horde.add_pack(3000, {5, 0, 0});
    second.horde = first.horde;
    const Recording recording = first.record(2.0f, battle);
    CHECK(recording.rms_db() > -25.0f);
    CHECK(second.record(2.0f, battle) == recording);
}

TEST_CASE("a pause is silent, and everything then carries on from where it was") {
    Booth steady;
    Booth paused;
    CHECK(paused.record(0.5f, battle) == steady.record(0.5f, battle));
    paused.soundscape.set_backdrop(Backdrop::paused);
    CHECK(paused.record(0.5f, battle).peak_db() < -100.0f);
    paused.soundscape.set_backdrop(Backdrop::none);
    CHECK(paused.record(1.0f) == steady.record(1.0f));
}

TEST_CASE("nothing of the last run is heard after a reset, not even its echo") {
    Booth booth;
    const Recording calm = booth.record(1.5f);
    booth.horde.add_pack(3000, {});
    booth.record(0.5f, battle);
    booth.record(0.1f, {game::ReloadStarted{1.2f}, game::BlocksRising{4.0f}, game::WaveStarted{}});
    booth.horde = {};

    SUBCASE("in play") {
        booth.soundscape.reset();
    }
    SUBCASE("from the pause menu") {
        booth.soundscape.set_backdrop(Backdrop::paused);
        booth.soundscape.reset();
        booth.soundscape.set_backdrop(Backdrop::none);
    }
    // The first two milliseconds were already inside OpenAL's filters.
    CHECK(booth.record(1.5f).without(calm).between(0.003f, 1.5f).peak_db() < -80.0f);
}

TEST_CASE("dying stops a reload") {
    Booth booth;
    const Recording death = booth.solo(1.2f, {game::PlayerDied{}});
    const Recording reloading = booth.solo(1.2f, {game::ReloadStarted{1.2f}, game::PlayerDied{}});
    CHECK(reloading.between(0.7f, 1.2f).without(death.between(0.7f, 1.2f)).peak_db() < -45.0f);
}

}  // namespace swathe::audio
