#include "forge/sound/synth.hpp"

#include <numeric>

#include "forge/sounds.hpp"

namespace swathe::forge::sound {
namespace {

constexpr float sample_seconds = 1.0f / sound_sample_rate;
constexpr float decay_exponent = -6.9078f;  // e to this power is -60 dB

// Envelopes and glides are worked out once a block, which is a third of a millisecond.
constexpr int block_frames = 16;

// The sine of an angle in turns, from two parabolas. Its error, 60 dB down, is harmless overtones.
float sine(float turns) {
    constexpr float whole_turns = 0x1.8p23f;  // a float this large has no fraction, so adding it rounds
    const float x = turns - ((turns + whole_turns) - whole_turns);
    const float parabola = 8.0f * x - 16.0f * x * std::abs(x);
    return parabola * (0.775f + 0.225f * std::abs(parabola));
}

float level_at(const Envelope& shape, float time) {
    if (time < shape.attack) return square(time / shape.attack);
    const float decayed = time - shape.attack - shape.hold;
    return decayed <= 0.0f || shape.decay == 0.0f ? 1.0f : std::exp(decay_exponent * decayed / shape.decay);
}

float hz_at(const Glide& glide, float time) {
    if (time >= glide.seconds || glide.from == glide.to) return glide.to;
    return glide.from * std::pow(glide.to / glide.from, time / glide.seconds);
}

// Follows a layer's envelope, glide and wobble. `fill(hz, level, block)` supplies the raw wave.
template <class Layer, class Fill>
Signal perform(const Layer& layer, Random& random, Fill fill) {
    const std::size_t frames = frames_in(layer.shape.attack + layer.shape.hold + layer.shape.decay);
    const float amplitude = amplitude_of(layer.db);
    const float wobble_phase = random.unit();
    const auto swing_at = [&](float time) { return sine(wobble_phase + layer.wobble.hz * time); };
    const auto gain_at = [&](float level, float swing) {
        return amplitude * level * (1.0f - layer.wobble.level * 0.5f * (1.0f - swing));
    };

    Signal signal(frames + block_frames);
    float gain = gain_at(level_at(layer.shape, 0.0f), swing_at(0.0f));
    for (std::size_t first = 0; first < frames; first += block_frames) {
        const float time = static_cast<float>(first + block_frames) * sample_seconds;
        const float level = level_at(layer.shape, time);
        const float swing = swing_at(time);
        const float hz = hz_at(layer.hz, time) * (1.0f + layer.wobble.pitch * swing);
        float* const block = &signal[first];
        fill(std::min(hz, highest_hz), level, block);

        const float next_gain = gain_at(level, swing);
        const float step = (next_gain - gain) / block_frames;
        for (int i = 0; i < block_frames; ++i) block[i] *= gain + step * static_cast<float>(i);
        gain = next_gain;
    }
    signal.resize(frames);
    return signal;
}

// A state-variable filter with trapezoidal integrators, which stays stable however fast it is swept.
class NoiseFilter {
public:
    NoiseFilter(Filter filter, float q) : filter_(filter), q_(q) {}

    void fill(float hz, Random& random, float* block) {
        if (hz != hz_) tune(hz);
        for (int i = 0; i < block_frames; ++i) {
            const float band = a1_ * band_state_ + a2_ * (random.between(-1.0f, 1.0f) - low_state_);
            const float low = low_state_ + g_ * band;
            band_state_ = 2.0f * band - band_state_;
            low_state_ = 2.0f * low - low_state_;
            block[i] = make_up_ * (filter_ == Filter::band_pass ? band : low);
        }
    }

private:
    void tune(float hz) {
        hz_ = hz;
        g_ = std::tan(pi * hz * sample_seconds);
        a1_ = 1.0f / (1.0f + g_ * (g_ + 1.0f / q_));
        a2_ = g_ * a1_;
        // The white noise has a power of 1/3, of which the filter passes this share. Aim for 1/4.
        const float passed = a2_ * (filter_ == Filter::band_pass ? q_ : q_ + g_);
        make_up_ = std::sqrt(0.75f / passed);
    }

    Filter filter_;
    float q_;
    float hz_ = 0.0f, g_ = 0.0f, a1_ = 0.0f, a2_ = 0.0f, make_up_ = 0.0f;
    float band_state_ = 0.0f, low_state_ = 0.0f;
};

// Each mode is a point that spirals in toward the origin; its height is a dying sine wave.
struct Modes {
    std::array<float, mode_count> x{}, y{};
    std::array<float, mode_count> turn_x{}, turn_y{};  // the complex factor for one sample

    float next() {
        for (int m = 0; m < mode_count; ++m) {
            const float old_x = x[m];
            x[m] = old_x * turn_x[m] - y[m] * turn_y[m];
            y[m] = old_x * turn_y[m] + y[m] * turn_x[m];
        }
        return std::accumulate(y.begin(), y.end(), 0.0f);
    }
};

Modes strike(const Ring& ring, Random& random) {
    Modes modes;
    float power = 0.0f;
    for (int m = 0; m < mode_count; ++m) {
        const float ratio = ring.body.ratios[m];
        if (ring.hz * ratio > highest_hz) break;
        const float angle = 2.0f * pi * ring.hz * ratio * sample_seconds;
        const float decay = ring.decay * std::pow(ratio, -ring.body.damping);
        const float shrink = std::exp(decay_exponent * sample_seconds / decay);
        modes.turn_x[m] = shrink * std::cos(angle);
        modes.turn_y[m] = shrink * std::sin(angle);
        // Where an object is hit decides how strongly each mode answers, and in which direction.
        const float strength = random.between(0.4f, 1.0f);
        modes.x[m] = (random.chance(0.5f) ? strength : -strength) * std::pow(ratio, -ring.body.tilt);
        power += square(modes.x[m]);
    }
    for (float& x : modes.x) x *= amplitude_of(ring.db) * std::sqrt(0.5f / power);
    return modes;
}

}  // namespace

float amplitude_of(float db) {
    return std::pow(10.0f, db / 20.0f);
}

std::size_t frames_in(float seconds) {
    return static_cast<std::size_t>(std::lround(seconds * sound_sample_rate));
}

Signal synthesise(const Noise& noise, Random& random) {
    NoiseFilter filter(noise.filter, noise.q);
    return perform(noise, random, [&](float hz, float, float* block) { filter.fill(hz, random, block); });
}

Signal synthesise(const Tone& tone, Random& random) {
    double turns = 0.0;  // a float would drift out of phase over a loop
    return perform(tone, random, [&](float hz, float level, float* block) {
        const float step = hz * sample_seconds;
        const float ratio = tone.overtones.ratio;
        const float depth = tone.overtones.depth / (2.0f * pi) * (0.35f + 0.65f * level);
        const auto carrier = static_cast<float>(turns - std::floor(turns));
        const double modulator_turns = turns * double{ratio};
        const auto modulator = static_cast<float>(modulator_turns - std::floor(modulator_turns));
        for (int i = 0; i < block_frames; ++i) {
            const float ahead = step * static_cast<float>(i);
            block[i] = sine(carrier + ahead + depth * sine(modulator + ahead * ratio));
        }
        turns += double{step} * block_frames;
    });
}

Signal synthesise(const Ring& ring, Random& random) {
    Signal signal(frames_in(ring.decay));
    Modes modes = strike(ring, random);
    for (float& sample : signal) sample = modes.next();

    // Bigger things stay in contact for longer, and so click lower.
    const Noise contact{.db = ring.db,
                        .shape = {.decay = std::min(0.006f + 6.0f / ring.hz, ring.decay)},
                        .hz = {std::min(5.0f * ring.hz, 7000.0f)}};
    if (ring.click > 0.0f) {
        const Signal click = synthesise(contact, random);
        for (std::size_t i = 0; i < click.size(); ++i) signal[i] += 2.0f * ring.click * click[i];
    }
    return signal;
}

}  // namespace swathe::forge::sound
