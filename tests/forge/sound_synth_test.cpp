#include <doctest/doctest.h>

#include <numeric>
#include <span>

#include "forge/sound/track.hpp"
#include "support/near.hpp"

namespace swathe::forge::sound {
namespace {

using test::Near;

std::span<const float> between(const Signal& signal, float from, float to) {
    return std::span(signal).first(frames_in(to)).subspan(frames_in(from));
}

float rms_db(std::span<const float> samples) {
    const float energy = std::inner_product(samples.begin(), samples.end(), samples.begin(), 0.0f);
    return 10.0f * std::log10(energy / static_cast<float>(samples.size()));
}

float pitch_hz(std::span<const float> samples) {
    float cycles = 0.0f;
    for (std::size_t i = 1; i < samples.size(); ++i) {
        if (samples[i - 1] < 0.0f && samples[i] >= 0.0f) cycles += 1.0f;
    }
    return cycles * sound_sample_rate / static_cast<float>(samples.size());
}

}  // namespace

TEST_CASE("a tone glides from one pitch to another and stays there") {
    Random random(1, "test");
    const Signal tone = synthesise(Tone{.shape = {.hold = 2}, .hz = {200, 800, 1}}, random);
    CHECK(pitch_hz(between(tone, 0.4f, 0.6f)) == Near{400, 6});
    CHECK(pitch_hz(between(tone, 1, 2)) == Near{800, 2});
}

TEST_CASE("a decay is the time that it takes to fall by 60 dB") {
    Random random(1, "test");
    const Body one_mode{{1, 99, 99, 99, 99, 99, 99, 99}, 0, 0};
    for (const Signal& signal :
         {synthesise(Tone{.shape = {.decay = 1}, .hz = {1000}}, random),
          synthesise(Ring{.hz = 1000, .decay = 1, .body = one_mode, .click = 0}, random)}) {
        CHECK(pitch_hz(signal) == Near{1000, 2});
        CHECK(rms_db(between(signal, 0, 0.1f)) - rms_db(between(signal, 0.5f, 0.6f)) == Near{30, 0.2f});
    }
}

TEST_CASE("noise has the same level through any filter") {
    Random random(1, "test");
    for (const Filter filter : {Filter::band_pass, Filter::low_pass}) {
        for (const float hz : {150.0f, 1000.0f, 7000.0f}) {
            for (const float q : {0.7f, 8.0f}) {
                const Noise noise{.shape = {.hold = 2}, .hz = {hz}, .q = q, .filter = filter};
                CHECK(rms_db(synthesise(noise, random)) == Near{-6, 1.5f});
            }
        }
    }
}

TEST_CASE("a tone of any pitch is tuned to meet itself round a loop") {
    Track track({.loop_seconds = 1}, Random(1, "test"));
    track.sustain(Tone{.hz = {50.3f}, .overtones = {1.41f, 1}, .wobble = {2.4f, 0.5f, 0.02f}});
    const std::vector<std::int16_t> samples = std::move(track).finish().samples;
    const int seam = samples.front() - samples.back();
    CHECK(std::abs(seam - (samples[1] - samples[0])) < 30);
}

}  // namespace swathe::forge::sound
