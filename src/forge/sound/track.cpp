#include "forge/sound/track.hpp"

#include <cassert>
#include <numeric>

namespace swathe::forge::sound {
namespace {

constexpr float take_peak = 29200.0f;  // 1 dB below full scale, which leaves room for resampling
constexpr float inaudible_db = -58.0f;

void remove_subsonics(Signal& signal) {
    float drift = 0.0f;
    for (float& sample : signal) {
        sample -= drift;
        drift += subsonic_rate * sample;
    }
}

// A filter would leave a seam in a loop, so only its mean is taken out.
void remove_mean(Signal& signal) {
    const double sum = std::accumulate(signal.begin(), signal.end(), 0.0);
    const auto mean = static_cast<float>(sum / static_cast<double>(signal.size()));
    for (float& sample : signal) sample -= mean;
}

std::size_t frames_above(const Signal& signal, float floor) {
    std::size_t frames = signal.size();
    while (frames > 0 && std::abs(signal[frames - 1]) < floor) --frames;
    return frames;
}

// The start is eased only enough to begin at zero, since a transient is meant to be sudden.
void close_ends(Signal& signal) {
    constexpr std::size_t fade_in = 8;
    const std::size_t fade_out = signal.size() / 8;
    for (std::size_t i = 0; i < fade_in; ++i) signal[i] *= static_cast<float>(i) / fade_in;
    for (std::size_t i = 0; i < fade_out; ++i) {
        signal[signal.size() - 1 - i] *= static_cast<float>(i) / static_cast<float>(fade_out);
    }
}

// Unrelated noises add by power, so where these two fades overlap the level is constant.
void fade_by_power(Signal& signal, std::size_t frames) {
    for (std::size_t i = 0; i < frames; ++i) {
        const float gain = std::sqrt(static_cast<float>(i) / static_cast<float>(frames));
        signal[i] *= gain;
        signal[signal.size() - 1 - i] *= gain;
    }
}

}  // namespace

Track::Track(const Format& format, Random random)
    : format_(format), random_(random), channels_(format.channels, Signal(frames_in(format.loop_seconds))) {}

void Track::add(Noise noise) {
    noise.hz = strayed(noise.hz);
    noise.shape.decay *= stray(2.0f);
    mix_in(synthesise(noise, random_), noise.shape.at, noise.wide ? -1.0f : 0.0f);
    if (noise.wide) mix_in(synthesise(noise, random_), noise.shape.at, 1.0f);
}

void Track::add(Tone tone) {
    tone.hz = strayed(tone.hz);
    tone.shape.decay *= stray(2.0f);
    mix_in(synthesise(tone, random_), tone.shape.at, tone.pan);
}

void Track::add(Ring ring) {
    ring.hz *= stray();
    ring.decay *= stray(2.0f);
    for (float& ratio : ring.body.ratios) ratio *= stray(0.5f);
    mix_in(synthesise(ring, random_), ring.at, ring.pan);
}

void Track::add(const Scatter& scatter) {
    const float middle_hz = std::sqrt(scatter.hz.low * scatter.hz.high);
    for (int grain = 0; grain < scatter.count; ++grain) {
        // One grain in each share of the time leaves no long gaps for the ear to recognise.
        float progress = (static_cast<float>(grain) + random_.unit()) / static_cast<float>(scatter.count);
        if (scatter.fade > 0.0f) progress *= std::sqrt(progress);
        const float hz = scatter.hz.low * std::pow(scatter.hz.high / scatter.hz.low, random_.unit());
        add(Ring{.db = scatter.db - scatter.fade * progress - random_.between(0.0f, 12.0f),
                 .at = scatter.at + scatter.seconds * progress,
                 .hz = hz,
                 .decay = scatter.decay * std::sqrt(middle_hz / hz),
                 .body = scatter.body,
                 .click = scatter.click,
                 .pan = random_.between(-0.8f, 0.8f)});
    }
}

void Track::sustain(Noise noise) {
    assert(loops());
    constexpr float overlap = 0.1f;  // s
    noise.shape = {.hold = format_.loop_seconds + overlap};
    noise.hz = strayed(noise.hz);
    noise.wobble.hz = whole_cycles(noise.wobble.hz);
    const auto lay = [&](float pan) {
        Signal signal = synthesise(noise, random_);
        fade_by_power(signal, frames_in(overlap));
        mix_in(signal, 0.0f, pan);
    };
    lay(noise.wide ? -1.0f : 0.0f);
    if (noise.wide) lay(1.0f);
}

void Track::sustain(Tone tone) {
    assert(loops());
    tone.shape = {.hold = format_.loop_seconds};
    tone.hz = {whole_cycles(tone.hz.from * stray())};
    tone.overtones.ratio = whole_cycles(tone.hz.from * tone.overtones.ratio) / tone.hz.from;
    tone.wobble.hz = whole_cycles(tone.wobble.hz);
    mix_in(synthesise(tone, random_), 0.0f, tone.pan);
}

void Track::drive(float db) {
    const auto curve = [](float x) { return x / std::sqrt(1.0f + x * x); };
    const float push = amplitude_of(db);
    const float gain_in = push / peak();
    const float gain_out = 1.0f / curve(push);
    for (Signal& channel : channels_) {
        for (float& sample : channel) sample = gain_out * curve(gain_in * sample);
    }
}

Take Track::finish() && {
    if (loops()) {
        for (Signal& channel : channels_) remove_mean(channel);
    } else {
        const float floor = peak() * amplitude_of(inaudible_db);
        std::size_t frames = 0;
        for (Signal& channel : channels_) {
            remove_subsonics(channel);
            frames = std::max(frames, frames_above(channel, floor));
        }
        for (Signal& channel : channels_) {
            channel.resize(frames);
            close_ends(channel);
        }
    }

    const float scale = take_peak / peak();
    const std::size_t frames = channels_.front().size();
    Take take{std::vector<std::int16_t>(frames * format_.channels), format_.channels, loops()};
    for (int channel = 0; channel < format_.channels; ++channel) {
        for (std::size_t i = 0; i < frames; ++i) {
            const float sample = channels_[channel][i] * scale;
            take.samples[i * format_.channels + channel] =
                static_cast<std::int16_t>(sample + std::copysign(0.5f, sample));
        }
    }
    return take;
}

float Track::stray(float times) {
    return 1.0f + times * format_.spread * random_.between(-1.0f, 1.0f);
}

Glide Track::strayed(const Glide& glide) {
    const float factor = stray();
    return {glide.from * factor, glide.to * factor, glide.seconds};
}

float Track::whole_cycles(float hz) const {
    return std::round(hz * format_.loop_seconds) / format_.loop_seconds;
}

float Track::peak() const {
    float peak = 0.0f;
    for (const Signal& channel : channels_) {
        for (const float sample : channel) peak = std::max(peak, std::abs(sample));
    }
    assert(peak > 0.0f);
    return peak;
}

void Track::mix_in(const Signal& signal, float at, float pan) {
    const std::size_t start = frames_in(at);
    for (int index = 0; index < format_.channels; ++index) {
        Signal& channel = channels_[index];
        const float away = format_.channels == 1 ? 0.0f : index == 0 ? pan : -pan;
        const float gain = saturate(1.0f - away);
        if (!loops() && channel.size() < start + signal.size()) channel.resize(start + signal.size());
        for (std::size_t done = 0; done < signal.size();) {
            const std::size_t to = (start + done) % channel.size();
            const std::size_t run = std::min(signal.size() - done, channel.size() - to);
            for (std::size_t i = 0; i < run; ++i) channel[to + i] += gain * signal[done + i];
            done += run;
        }
    }
}

}  // namespace swathe::forge::sound
