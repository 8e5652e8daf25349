#include <doctest/doctest.h>

#include "audio/booth.hpp"
#include "audio/mix.hpp"

namespace swathe::audio {

TEST_CASE("the gun stands 6 dB above a packed horde, even in a melee") {
    Booth booth(headphones_and_loudspeakers());
    const Recording gun = booth.record(4.0f, hold_trigger).between(1.0f, 4.0f);
    booth.soundscape.reset();
    booth.horde.add_pack(10'000, {});
    const Recording pack = booth.record(4.0f).between(1.0f, 4.0f);
    const Recording fight = booth.record(4.0f, melee).between(1.0f, 4.0f);
    const Recording mixed = booth.record(5.0f, mixed_melee);
    MESSAGE("RMS dB: gun ", gun.rms_db(), ", pack ", pack.rms_db(), ", melee ", fight.rms_db(),
            ", all kinds ", mixed.rms_db());
    MESSAGE("around 2 kHz: gun ", gun.around(2000).rms_db(), ", pack ", pack.around(2000).rms_db(),
            ", melee ", fight.around(2000).rms_db(), ", all kinds ", mixed.around(2000).rms_db());

    for (const Recording& horde : {pack, fight, mixed}) {
        CHECK(gun.rms_db() > horde.rms_db() + 6.0f);
        CHECK(gun.rms_db() < horde.rms_db() + 12.0f);
        // The lead must not be all in the bass, which small loudspeakers lose.
        CHECK(gun.around(2000).rms_db() > horde.around(2000).rms_db() + 6.0f);
    }
}

TEST_CASE("the mix does not clip when everything happens at once") {
    Booth booth(headphones_and_loudspeakers());
    booth.horde.add_pack(10'000, {});
    float peak = -100.0f;
    // The ducking is at its slowest when the flood comes out of a calm, so it comes many times.
    for (int flood = 0; flood < 10; ++flood) {
        peak = std::max(peak, booth.record(0.6f, hold_trigger).peak_db());
        peak = std::max(peak, booth.record(0.6f, everything_at_once).peak_db());
    }
    MESSAGE("peak dB: ", peak);
    // OpenAL's limiter would hold the peak at exactly 0 dB, so this also shows that it was not needed.
    CHECK(peak < -0.5f);
}

TEST_CASE("in sustained fire each shot is a separate blow") {
    Booth booth;
    const Recording fire = booth.record(2.0f, hold_trigger);
    float shallowest = 100.0f;
    for (int shot = 1; shot < 30; ++shot) {
        const float start = static_cast<float>(shot) / 15.0f;
        const float gap = fire.between(start - 0.015f, start).rms_db();
        shallowest = std::min(shallowest, fire.between(start + 0.002f, start + 0.017f).rms_db() - gap);
    }
    MESSAGE("least rise from gap to shot, dB: ", shallowest);
    CHECK(shallowest > 10.0f);
}

TEST_CASE("a wind-up behind the player stands out from a packed horde") {
    Booth booth(headphones_and_loudspeakers());
    booth.horde.add_pack(10'000, {});
    const auto after_a_second = [&](const game::Events& events) {
        booth.soundscape.reset();
        booth.record(1.0f);
        return booth.record(0.5f, events).around(1500).rms_db();
    };
    CHECK(after_a_second({game::EnemyWoundUp{{0, 0, 1.5f}}}) > after_a_second({}) + 2.0f);
}

TEST_CASE("the reload's three clicks keep time with it, however long it takes") {
    Booth booth;
    for (const float seconds : {1.2f, 2.4f}) {
        const Recording reload = booth.solo(seconds, {game::ReloadStarted{seconds}});
        for (const float usual_time : {0.25f, 0.75f, 1.0f}) {
            CAPTURE(usual_time);
            const float click = usual_time * seconds / 1.2f;
            const float before = reload.between(click - 0.025f, click - 0.005f).peak_db();
            CHECK(reload.between(click, click + 0.02f).peak_db() > before + 8.0f);
        }
    }
}

TEST_CASE("a longer fall lands louder") {
    Booth booth;
    const auto landing = [&](float speed) { return booth.solo(0.3f, {game::Landed{{}, speed}}).rms_db(); };
    CHECK(landing(10.0f) > landing(3.0f) + 6.0f);
    CHECK(landing(22.0f) > landing(10.0f) + 6.0f);
}

TEST_CASE("the blocks' machinery runs for as long as they move") {
    Booth booth;
    const Recording sinking = booth.solo(5.0f, {game::BlocksSinking{3.0f}});
    CHECK(sinking.between(2.5f, 3.0f).rms_db() > -35.0f);
    CHECK(sinking.between(4.5f, 5.0f).rms_db() < -60.0f);
}

TEST_CASE("every variant of every sound has a voice, and only the mono ones have a place") {
    for (std::size_t i = 0; i < forge::sound_count; ++i) {
        const Mix& mix = mix_of(static_cast<Sound>(i));
        CAPTURE(std::string(forge::name_of(mix.sound)));
        const std::vector<forge::Take>& takes = shared_bank()[i];
        CHECK(mix.voices >= std::ssize(takes));
        CHECK(mix.has_place() == (takes.front().channels == 1));
    }
}

}  // namespace swathe::audio
