#include "forge/sounds.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <string>

#include "core/function_ref.hpp"

namespace swathe::forge {
namespace {

using Wave = std::vector<double>;  // one channel, -1 to 1

Wave channel_of(const Take& take, int channel) {
    Wave wave(take.frames());
    for (std::size_t i = 0; i < wave.size(); ++i)
        wave[i] = take.samples[i * take.channels + channel] / 32768.0;
    return wave;
}

// The sum of products, over the length of the shorter.
double overlap(const Wave& a, const Wave& b) {
    return std::inner_product(a.begin(), a.begin() + std::min(std::ssize(a), std::ssize(b)), b.begin(), 0.0);
}

double rms(const Wave& wave) {
    return std::sqrt(overlap(wave, wave) / static_cast<double>(wave.size()));
}

void for_each_sound(FunctionRef<void(const std::vector<Take>&)> check) {
    static const SoundBank bank = make_sound_bank();
    for (std::size_t i = 0; i < sound_count; ++i) {
        const auto sound = static_cast<Sound>(i);
        CAPTURE(std::string(name_of(sound)));
        check(bank[i]);
    }
}

void for_each_wave(FunctionRef<void(const Wave&, bool loops)> check) {
    for_each_sound([&](const std::vector<Take>& takes) {
        for (const Take& take : takes) {
            for (int channel = 0; channel < take.channels; ++channel)
                check(channel_of(take, channel), take.loops);
        }
    });
}

}  // namespace

TEST_CASE("every sound nearly fills the range, without clipping or an offset") {
    for_each_wave([](const Wave& wave, bool) {
        const auto [low, high] = std::ranges::minmax(wave);
        CHECK(std::max(-low, high) > 0.5);
        CHECK(std::max(-low, high) < 0.9);
        const double mean = std::accumulate(wave.begin(), wave.end(), 0.0) / static_cast<double>(wave.size());
        CHECK(std::abs(mean) < 0.001);
    });
}

TEST_CASE("a sound starts from zero and has died away before it ends, so neither end clicks") {
    for_each_wave([](const Wave& wave, bool loops) {
        if (loops) return;
        CHECK(wave.front() == 0.0);
        CHECK(wave.back() == 0.0);
        CHECK(rms(Wave(wave.end() - sound_sample_rate / 500, wave.end())) < 0.001);
    });
}

TEST_CASE("a loop has no click or dip where it joins") {
    for_each_wave([](const Wave& wave, bool loops) {
        if (!loops) return;
        constexpr std::ptrdiff_t half = sound_sample_rate / 20;
        Wave join(wave.end() - half, wave.end());
        join.insert(join.end(), wave.begin(), wave.begin() + half);
        Wave steps(join.size());
        std::adjacent_difference(join.begin(), join.end(), steps.begin());
        steps.front() = 0.0;

        CHECK(std::abs(steps[half]) < 3.0 * rms(steps));
        CHECK(rms(join) > 0.5 * rms(wave));
        CHECK(rms(join) < 1.6 * rms(wave));
    });
}

TEST_CASE("no two variants of a sound are alike") {
    for_each_sound([](const std::vector<Take>& takes) {
        for (std::size_t i = 0; i < takes.size(); ++i) {
            for (std::size_t j = 0; j < i; ++j) {
                const Wave a = channel_of(takes[i], 0);
                const Wave b = channel_of(takes[j], 0);
                CHECK(overlap(a, b) / std::sqrt(overlap(a, a) * overlap(b, b)) < 0.98);
            }
        }
    });
}

TEST_CASE("a sound comes out the same each time") {
    const std::vector<Take> first = make_takes(Sound::burst);
    CHECK(make_takes(Sound::rifle).size() > 1);
    CHECK(std::ranges::equal(make_takes(Sound::burst), first, {}, &Take::samples, &Take::samples));
}

}  // namespace swathe::forge
