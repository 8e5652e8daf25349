#include "forge/music/band.hpp"

#include <cassert>
#include <utility>

#include "forge/sound/synth.hpp"

namespace swathe::forge::music {
namespace {

constexpr float pump_beats = 0.75f;     // until the parts are back from a kick
constexpr float drift_seconds = 37.0f;  // no whole number of any section
constexpr float muffled_octaves = 5.0f;
constexpr std::size_t echo_steps = 3;
// A piece with no drums does not follow the intensity, and has no gun to leave room for.
constexpr float calm_piece_brightness = 0.75f;
constexpr float calm_piece_db = 3.0f;

// Straight for small samples, and level at 1 from 1.5 on.
float soft_clip(float sample) {
    const float held = std::clamp(sample, -1.5f, 1.5f);
    return held - (4.0f / 27.0f) * held * held * held;
}

// Leaves a sample of 1 as it was.
void overdrive(Block& block, float drive) {
    for (std::array<float, block_frames>* side : {&block.left, &block.right}) {
        for (float& sample : *side)
            sample *= std::sqrt((1.0f + square(drive)) / (1.0f + square(drive * sample)));
    }
}

}  // namespace

void Band::play(const Direction& direction, std::span<float> stereo) {
    assert(stereo.size() % (2 * block_frames) == 0);
    for (; !stereo.empty(); stereo = stereo.subspan(2 * block_frames)) {
        if (blocks_to_step_ == 0) take_step(direction);
        --blocks_to_step_;

        drift_ = std::fmod(drift_ + 2.0f * pi * block_seconds / drift_seconds, 2.0f * pi);
        const float wanted = sequencer_.piece().has_drums() ? direction.intensity : calm_piece_brightness;
        brightness_ += (wanted + 0.18f * std::sin(drift_) - brightness_) * rate_for(1.0f);
        // The offsets keep what settles at zero clear of denormal numbers, which are slow.
        muffle_ += (direction.muffle + 1e-6f - muffle_) * rate_for(0.1f);
        beats_since_kick_ += 1.0f / static_cast<float>(step_blocks_ * steps_in_a_beat);
        pump_ +=
            (1.0f + 1e-6f - glm::smoothstep(0.0f, pump_beats, beats_since_kick_) - pump_) * rate_for(0.003f);
        master(mix_parts(), stereo);
    }
}

void Band::take_step(const Direction& direction) {
    const std::span<const Note> notes = sequencer_.step(direction);
    const Piece& piece = sequencer_.piece();
    if (sequencer_.changed_piece()) {
        for (Channel& channel : channels_) channel.synthesiser.release_all();
        step_blocks_ = piece.frames_in_a_step() / static_cast<int>(block_frames);
        echo_.set_time(echo_steps * static_cast<std::size_t>(step_blocks_));
    }
    blocks_to_step_ = step_blocks_;
    for (const Note& note : notes) {
        const bool drum = note.part == Part::drums;
        if (drum && static_cast<Drum>(note.pitch) == Drum::kick) beats_since_kick_ = 0.0f;
        if (solo_ && note.part != solo_) continue;
        if (drum) {
            drums_.strike(static_cast<Drum>(note.pitch), note.force);
        } else {
            // A breath before the next note lets each be heard to start.
            const auto part = static_cast<std::size_t>(note.part);
            const int blocks = note.steps * step_blocks_ - step_blocks_ / 4;
            channels_[part].synthesiser.play(*piece.patches[part], note.pitch, blocks, note.force);
        }
    }
}

Block Band::mix_parts() {
    Block mix;
    Block to_echo;
    Block to_hall;
    const float lift = sequencer_.piece().has_drums() ? 0.0f : calm_piece_db;
    for (std::size_t part = 0; part < synth_count; ++part) {
        Channel& channel = channels_[part];
        const Patch& patch = *sequencer_.piece().patches[part];
        channel.gain += (sound::amplitude_of(patch.db + lift) - channel.gain) * rate_for(0.02f);
        channel.drive += (patch.drive + 1e-6f - channel.drive) * rate_for(0.02f);
        const float to = channel.gain * (1.0f - patch.pump * pump_);
        const float from = std::exchange(channel.last_gain, to);
        Block block;
        if (!channel.synthesiser.add_to(block, brightness_)) continue;
        if (channel.drive > 0.01f) overdrive(block, channel.drive);
        mix.add(block, from, to);
        to_echo.add(block, patch.echo * from, patch.echo * to);
        to_hall.add(block, patch.hall * from, patch.hall * to);
    }
    drums_.add_to(mix, to_hall);
    // The tails give way to the kick as well, which keeps it clear.
    Block tails;
    echo_.add_to(tails, to_echo);
    hall_.add_to(tails, to_hall);
    const float tail_gain = 1.0f - 0.5f * pump_;
    mix.add(tails, std::exchange(last_tail_gain_, tail_gain), tail_gain);
    return mix;
}

void Band::master(const Block& mix, std::span<float> stereo) {
    const LowPassTuning muffle(sound::highest_hz * std::exp2(-muffled_octaves * muffle_), 0.8f);
    const float gain = 1.0f - 0.25f * muffle_;
    for (std::size_t i = 0; i < block_frames; ++i) {
        for (std::size_t ear = 0; ear < 2; ++ear) {
            const float sample = gain * muffles_[ear].pass(ear == 0 ? mix.left[i] : mix.right[i], muffle);
            rumbles_[ear] += sound::subsonic_rate * (sample - rumbles_[ear]);
            stereo[2 * i + ear] = soft_clip(sample - rumbles_[ear]);
        }
    }
}

}  // namespace swathe::forge::music
