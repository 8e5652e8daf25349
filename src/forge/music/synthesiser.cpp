#include "forge/music/synthesiser.hpp"

namespace swathe::forge::music {
namespace {

constexpr float inaudible_level = 0.002f;
constexpr float middle_c = 60.0f;
constexpr float key_tracking = 0.4f;  // octaves that the filter rises for each of the note's
constexpr float vibrato_hz = 5.4f;

// From a phase of 0 to 1. The jump is rounded off over a sample each way (a polyBLEP), which removes most of
// what would alias. `sharpness` is the number of samples in a cycle.
template <class Lanes>
Lanes sawtooth(Lanes phase, Lanes sharpness) {
    constexpr Lanes zero{};
    Lanes after = 1.0f - phase * sharpness;
    Lanes before = 1.0f - (1.0f - phase) * sharpness;
    after = after > zero ? after : zero;
    before = before > zero ? before : zero;
    return 2.0f * phase - 1.0f + after * after - before * before;
}

template <class Lanes>
Lanes wrapped(Lanes phase) {
    return phase >= 1.0f ? phase - 1.0f : phase;
}

}  // namespace

// A note that is already sounding is played again, so a chord's common notes are tied. Otherwise it is a
// silent voice or, if the patch has all that it may, the faintest of those.
Synthesiser::Voice& Synthesiser::voice_for(const Patch& patch, float note) {
    const auto loudness = [](const Voice& voice) { return voice.level + (voice.held > 0 ? 1.0f : 0.0f); };
    Voice* faintest = nullptr;
    int sounding = 0;
    for (Voice& voice : voices_) {
        if (voice.patch != &patch) continue;
        if (voice.note == note) return voice;
        ++sounding;
        if (faintest == nullptr || loudness(voice) < loudness(*faintest)) faintest = &voice;
    }
    if (faintest != nullptr && sounding >= patch.voices) return *faintest;
    return *std::ranges::min_element(voices_, {}, loudness);
}

// Phase, filter and level carry on from where they were, so a voice that is taken over does not click.
void Synthesiser::play(const Patch& patch, int pitch, int blocks, float force) {
    const auto note = static_cast<float>(pitch);
    Voice& voice = voice_for(patch, note);
    if (voice.patch != &patch) voice.start(patch, note);
    voice.note = note;
    voice.force = force;
    voice.held = blocks;
    voice.age = 0;
    voice.crest = voice.pluck = 1.0f;
}

void Synthesiser::release_all() {
    for (Voice& voice : voices_) voice.held = 0;
}

bool Synthesiser::add_to(Block& block, float brightness) {
    bool sounding = false;
    for (Voice& voice : voices_) {
        if (voice.patch == nullptr) continue;
        voice.add_to(block, brightness);
        sounding = true;
    }
    return sounding;
}

void Synthesiser::Voice::start(const Patch& sound, float first_pitch) {
    patch = &sound;
    pitch = first_pitch;
    for (int lane = 0; lane < 4; ++lane) {
        const Oscillator& oscillator = sound.oscillators[lane];
        ratio[lane] = std::exp2(oscillator.semitones / 12.0f);
        square[lane] = oscillator.square;
        to_left[lane] = oscillator.level * std::sqrt(0.5f - 0.5f * oscillator.pan);
        to_right[lane] = oscillator.level * std::sqrt(0.5f + 0.5f * oscillator.pan);
    }
}

void Synthesiser::Voice::add_to(Block& block, float brightness) {
    const Contour& contour = patch->contour;
    const Sweep& sweep = patch->filter;
    const float first_level = level;
    const float goal = held > 0 ? force * glm::mix(contour.sustain, 1.0f, crest) : 0.0f;
    level += (goal - level) * rate_for(held > 0 ? contour.attack : contour.release);
    const bool ends = held == 0 && level < inaudible_level;
    if (ends) level = 0.0f;
    held = std::max(held - 1, 0);
    crest = std::max(crest * (1.0f - rate_for(contour.decay)), 1e-6f);
    pluck = std::max(pluck * (1.0f - rate_for(sweep.seconds)), 1e-6f);
    pitch += (note - pitch) * rate_for(patch->glide);

    const float seconds = static_cast<float>(age++) * block_seconds;
    const float waver = patch->vibrato * saturate(3.0f * seconds - 0.6f);
    const float bent = waver > 0.0f ? pitch + waver * std::sin(2.0f * pi * vibrato_hz * seconds) : pitch;
    const Lanes stride = ratio * (440.0f / sound_sample_rate * std::exp2((bent - 69.0f) / 12.0f));
    const Lanes sharpness = 1.0f / stride;
    const float octaves = key_tracking * (pitch - middle_c) / 12.0f + sweep.pluck * pluck * force -
                          sweep.when_calm * (1.0f - brightness);
    const float hz = sweep.hz * std::exp2(octaves);
    const LowPassTuning resonant(hz, sweep.q);
    const LowPassTuning gentle(1.6f * hz, 0.6f);

    // Copies, which the compiler can keep in registers.
    Lanes now = phase;
    auto [first, second] = filters;
    float gain = first_level;
    const float slope = (level - first_level) / block_frames;
    for (std::size_t i = 0; i < block_frames; ++i) {
        now = wrapped(now + stride);
        // A sawtooth less itself half a cycle later is a square wave.
        const Lanes wave = sawtooth(now, sharpness) - square * sawtooth(wrapped(now + 0.5f), sharpness);
        const Lanes tone = gain * second.pass(first.pass(wave, resonant), gentle);
        const Lanes left = tone * to_left;
        const Lanes right = tone * to_right;
        const Lanes halves = __builtin_shufflevector(left, right, 0, 4, 1, 5) +
                             __builtin_shufflevector(left, right, 2, 6, 3, 7);
        block.left[i] += halves[0] + halves[2];
        block.right[i] += halves[1] + halves[3];
        gain += slope;
    }
    phase = now;
    filters = {first, second};
    if (ends) patch = nullptr;
}

}  // namespace swathe::forge::music
