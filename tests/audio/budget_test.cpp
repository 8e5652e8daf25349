#include <doctest/doctest.h>

#include "audio/booth.hpp"
#include "audio/device.hpp"
#include "audio/voices.hpp"

namespace swathe::audio {
namespace {

game::Events deaths_around(glm::vec3 centre, int count) {
    game::Events events;
    for (int i = 0; i < count; ++i) {
        const glm::vec3 outward = look_direction(137.5f * static_cast<float>(i));
        events.emplace_back(
            game::EnemyKilled{.position = centre + outward * 3.0f, .blow = outward, .scale = 1.0f});
    }
    return events;
}

// Voices with their whole budget spent on the horde, 400 m to the left.
struct SpentBudget {
    Device device{Output::memory, Listening::headphones};
    Voices voices{device, shared_bank()};

    SpentBudget() {
        std::vector<Cue> din;
        for (const Sound sound : {Sound::burst, Sound::burn_out, Sound::collapse, Sound::spawn, Sound::crash,
                                  Sound::sizzle, Sound::beam_cut, Sound::pickup_drop})
            din.insert(din.end(), mix_of(sound).voices, {sound, {-400, 0, 0}});
        voices.tick(din, {}, {}, 1.0f);
        voices.advance(0.016f);
    }
    Recording after(const std::vector<Cue>& cues) {
        voices.tick(cues, {}, {}, 1.0f);
        std::vector<float> samples(9600);
        device.render(samples);
        Recording recording;
        for (const float sample : samples)
            recording.stereo.push_back(static_cast<std::int16_t>(sample * 32767.0f));
        return recording;
    }
};

}  // namespace

TEST_CASE(
    "with the voice budget spent, what is nearer or more important is still heard, and nothing else is") {
    const auto with = [](const std::vector<Cue>& cues) {
        SpentBudget spent;
        const Recording recording = spent.after(cues);
        CHECK(spent.voices.sounding() == voice_budget);
        return recording;
    };
    const Recording din = with({});
    CHECK(with({{Sound::metal_hit, {3, 0, 0}}}).rms_db(Ear::right) > din.rms_db(Ear::right) + 6.0f);
    CHECK(with({{Sound::wind_up, {500, 0, 0}}}) != din);
    CHECK(with({{Sound::metal_hit, {4000, 0, 0}}}) == din);
    CHECK(with({{Sound::husk_step, {3, 0, 0}}}) == din);
}

TEST_CASE("a flood of events keeps to the voice budget and a few loops") {
    Booth booth;
    booth.horde.add_pack(10'000, {});
    int most = 0;
    booth.record(2.0f, [&](int tick, game::Events& events) {
        everything_at_once(tick, events);
        most = std::max(most, booth.soundscape.voices());
    });
    CHECK(most >= voice_budget);
    CHECK(most <= voice_budget + 20);
}

TEST_CASE("thousands in the distance are one roar of two voices, from their side") {
    Booth booth;
    booth.record(0.1f);
    const int wind = booth.soundscape.voices();
    booth.horde.add_pack(5000, {-60, 0, -35});
    const Recording roar = booth.record(2.0f).between(1.0f, 2.0f);
    CHECK(booth.soundscape.voices() == wind + 2);
    CHECK(roar.rms_db() > -42.0f);
    CHECK(roar.rms_db(Ear::left) > roar.rms_db(Ear::right) + 2.0f);
}

TEST_CASE("300 deaths at once are one crash from their middle, longer than one death and not much louder") {
    constexpr glm::vec3 right{12, 0, 0};
    Booth booth;
    booth.record(0.1f);
    const int wind = booth.soundscape.voices();
    booth.record(0.1f, deaths_around(right, 300));
    CHECK(booth.soundscape.voices() == wind + 1);

    const Recording one = booth.solo(1.2f, deaths_around(right, 1));
    const Recording dozen = booth.solo(1.2f, deaths_around(right, 12));
    const Recording crowd = booth.solo(1.2f, deaths_around(right, 300));
    CHECK(crowd.between(0.3f, 1.2f).rms_db() > one.between(0.3f, 1.2f).rms_db() + 6.0f);
    CHECK(crowd.between(0, 0.1f).rms_db() < one.between(0, 0.1f).rms_db() + 8.0f);
    CHECK(crowd.rms_db() > dozen.rms_db());
    CHECK(crowd.rms_db(Ear::right) > crowd.rms_db(Ear::left) + 3.0f);
}

TEST_CASE("the limiter holds at full scale a sum that is far beyond it") {
    Device device(Output::memory, Listening::headphones);
    device.begin_changes();
    const BufferId loud = device.add_buffer(forge::make_takes(Sound::discharge).front());
    std::array<SourceId, 8> sources{};
    for (SourceId& source : sources) source = device.add_source(loud, false);
    device.start(sources);
    device.end_changes();
    std::vector<float> samples(sample_rate);
    device.render(samples);
    const auto [low, high] = std::ranges::minmax(samples);
    CHECK(std::max(-low, high) > 0.7f);
    CHECK(std::max(-low, high) < 1.001f);
}

}  // namespace swathe::audio
