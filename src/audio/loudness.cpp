#include "audio/loudness.hpp"

#include <numeric>
#include <span>

#include "core/math.hpp"
#include "core/time.hpp"

namespace swathe::audio {
namespace {

constexpr std::size_t tick_frames = forge::sound_sample_rate / ticks_per_second;
constexpr float window_ticks = 0.1f * ticks_per_second;
constexpr float bass_hz = 200.0f;

// One channel is enough, since no take leans far to one side.
std::vector<float> power_by_tick(const forge::Take& take) {
    constexpr float follow = 2.0f * pi * bass_hz / forge::sound_sample_rate;
    const std::size_t frames = take.frames();
    std::vector<float> powers((frames + tick_frames - 1) / tick_frames);
    float bass = 0.0f;
    for (std::size_t i = 0; i < frames; ++i) {
        const float treble = static_cast<float>(take.samples[i * take.channels]) / 32768.0f - bass;
        bass += follow * treble;
        powers[i / tick_frames] += square(treble) * (1.0f / tick_frames);
    }
    return powers;
}

std::vector<float> peaks_by_tick(const forge::Take& take) {
    const std::size_t tick_samples = tick_frames * take.channels;
    std::vector<float> peaks((take.frames() + tick_frames - 1) / tick_frames);
    for (std::size_t tick = 0; tick < peaks.size(); ++tick) {
        const std::span<const std::int16_t> rest = std::span(take.samples).subspan(tick * tick_samples);
        int peak = 0;
        for (const int sample : rest.first(std::min(rest.size(), 2 * tick_samples)))
            peak = std::max(peak, std::abs(sample));
        peaks[tick] = static_cast<float>(peak) / 32768.0f;
    }
    return peaks;
}

}  // namespace

Loudness::Loudness(const forge::Take& take) : energy_from_(power_by_tick(take)), peaks_(peaks_by_tick(take)) {
    std::partial_sum(energy_from_.rbegin(), energy_from_.rend(), energy_from_.rbegin());
    float loudest = 0.0f;
    for (std::size_t tick = 0; tick < energy_from_.size(); ++tick) {
        const auto age = static_cast<float>(tick);
        loudest = std::max(loudest, (energy_from(age) - energy_from(age + window_ticks)) / window_ticks);
    }
    for (float& energy : energy_from_) energy /= loudest;
    unit_gain_ = 1.0f / std::sqrt(loudest);
}

}  // namespace swathe::audio
