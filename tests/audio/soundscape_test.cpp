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

TEST_CASE("a pause holds the world's sounds, which then carry on from where they were") {
    Booth booth;
    const game::Events reload_and_horn{game::ReloadStarted{1.2f}, game::WaveStarted{}};
    const Recording steady = booth.record(1.3f, reload_and_horn).between(0.5f, 1.3f);
    for (const Backdrop backdrop : {Backdrop::paused, Backdrop::offer}) {
        booth.soundscape.reset();
        booth.record(0.3f, reload_and_horn);
        booth.soundscape.set_backdrop(backdrop);
        Recording pause;
        for (int tick = 0; tick < 240; ++tick) booth.soundscape.render_tick(pause.stereo);
        CHECK(pause.between(3.5f, 4.0f).peak_db() < -85.0f);
        booth.soundscape.set_backdrop(Backdrop::none);
        const Recording resumed = booth.record(1.0f).between(0.2f, 1.0f);
        CHECK(std::abs(resumed.rms_db() - steady.rms_db()) < 3.0f);
    }
}

TEST_CASE("each menu sound is heard in a pause, is quieter than the gun, and outlasts a reset") {
    Booth booth;
    const float gun = booth.record(0.3f, hold_trigger).rms_db();
    booth.soundscape.set_backdrop(Backdrop::paused);
    booth.record(0.2f);
    std::vector<Recording> heard;
    for (int sound = 0; sound <= static_cast<int>(view::MenuSound::new_best); ++sound) {
        booth.soundscape.play(static_cast<view::MenuSound>(sound));
        booth.soundscape.reset();
        const Recording start = booth.record(1.0f).between(0.0f, 0.15f);
        CHECK(start.rms_db() > -45.0f);
        CHECK(start.rms_db() < gun - 6.0f);
        CHECK(std::ranges::count(heard, start) == 0);
        heard.push_back(start);
    }
}

TEST_CASE("the offer of upgrades is heard out, though it holds the world") {
    Booth booth;
    booth.record(0.02f, {game::UpgradesOffered{}, game::WaveCleared{}});
    booth.soundscape.set_backdrop(Backdrop::offer);
    CHECK(booth.record(0.8f).between(0.5f, 0.8f).rms_db() > -36.0f);
}

TEST_CASE("behind the title the world is far off") {
    Booth booth;
    const Recording near = booth.record(0.5f, battle);
    booth.soundscape.set_backdrop(Backdrop::title);
    booth.record(0.1f);
    booth.soundscape.reset();
    const Recording far = booth.record(0.5f, battle);
    CHECK(far.rms_db() < near.rms_db() - 14.0f);
    CHECK(far.rms_db() > near.rms_db() - 24.0f);
}

TEST_CASE("half a slider is 12 dB down, and none is exact silence, echoes and all") {
    Booth booth;
    const auto gun_at = [&](float master, float effects) {
        booth.soundscape.reset();
        booth.soundscape.set_volumes({master, effects, 0.0f});
        return booth.record(0.3f, hold_trigger).rms_db();
    };
    const float full = gun_at(1.0f, 1.0f);
    CHECK(std::abs(gun_at(0.5f, 1.0f) - full + 12.0f) < 0.3f);
    CHECK(std::abs(gun_at(1.0f, 0.5f) - full + 12.0f) < 0.3f);
    for (const view::Volumes silent : {view::Volumes{0, 1, 1}, view::Volumes{1, 0, 0}}) {
        booth.soundscape.set_volumes({1, 1, 1});
        booth.record(0.3f, battle);
        booth.soundscape.set_volumes(silent);
        CHECK(booth.record(0.2f, battle).between(0.04f, 0.2f).peak_db() == -200.0f);
    }
}

TEST_CASE("changing from headphones to loudspeakers takes effect at once") {
    const game::Events at_the_side{game::EnemyWoundUp{{3, 0, 0}}};
    const Recording wanted = Booth(Listening::loudspeakers).solo(0.3f, at_the_side);
    Booth booth(Listening::headphones);
    CHECK(booth.solo(0.3f, at_the_side).without(wanted).rms_db() > wanted.rms_db() - 10.0f);
    booth.soundscape.set_volumes({.music = 0.0f, .listening = Listening::loudspeakers});
    CHECK(booth.solo(0.3f, at_the_side).without(wanted).rms_db() < wanted.rms_db() - 30.0f);
}

TEST_CASE("a replay at eight times the speed is no louder than the ceilings allow") {
    Booth booth;
    booth.soundscape.set_volumes({});
    booth.horde.add_pack(3000, {});
    Recording recording;
    for (int tick = 0; tick < 8 * 90; ++tick) {
        game::Events events;
        battle(tick, events);
        booth.soundscape.hear(events, booth.scene());
        if (tick % 8 == 7) booth.soundscape.render_tick(recording.stereo);
    }
    CHECK(recording.rms_db() > -26.0f);
    CHECK(recording.rms_db() < -16.0f);
    CHECK(recording.peak_db() < -0.5f);
}

TEST_CASE("when the ticks stop, no loop drones on") {
    Booth booth;
    booth.horde.add_pack(3000, {});
    booth.record(0.3f);
    CHECK(booth.soundscape.voices() > 4);
    for (int frame = 0; frame < 120; ++frame) booth.soundscape.advance(0.016f);
    CHECK(booth.soundscape.voices() == 0);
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
