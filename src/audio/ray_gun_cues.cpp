#include "audio/ray_gun_cues.hpp"

#include "core/time.hpp"

namespace swathe::audio {

void RayGunCues::enter(State state, float length) {
    state_ = state;
    elapsed_ = 0.0f;
    length_ = length;
    if (state == State::beaming || state == State::charging) ++pulls_;
}

float RayGunCues::share_done() const {
    return saturate(elapsed_ / std::max(length_, tick_seconds));
}

void RayGunCues::beam(bool on, CueSheet& sheet) {
    sheet.play({on ? Sound::beam_start : Sound::beam_stop});
    if (on || beaming()) enter(on ? State::beaming : State::quiet);
}

void RayGunCues::charge(float seconds, CueSheet& sheet) {
    sheet.play({Sound::charge_start});
    enter(State::charging, seconds);
}

// A charge may give way straight to the beam, whose event then comes first.
void RayGunCues::fizzle(CueSheet& sheet) {
    const float filled = share_done();
    sheet.play({.sound = Sound::fizzle, .gain = 0.5f + 0.5f * filled, .pitch = 0.85f + 0.4f * filled});
    if (state_ == State::charging) enter(State::quiet);
}

void RayGunCues::blast(const game::Blasted& event, CueSheet& sheet) {
    sheet.play({Sound::discharge});
    sheet.play({Sound::blast, event.centre});
    // The whole arena answers, so the thunder fades with distance more slowly than the blast does.
    const float nearness = mix_of(Sound::blast).roll_off(glm::distance(event.from, event.centre));
    sheet.play({.sound = Sound::blast_tail, .gain = std::sqrt(nearness)});
    sheet.play({Sound::recovery});
    enter(State::recovering, event.recovery);
}

void RayGunCues::sustain(const Cue& cue, CueSheet& sheet) const {
    constexpr float follow_rate = 0.4f;
    sheet.sustain_in_turn(cue, pulls_, follow_rate);
}

void RayGunCues::tick(const Scene& scene, CueSheet& sheet) {
    constexpr float charge_octaves = 1.75f;  // up to the octave above its recipe
    if (state_ == State::beaming) {
        sustain({Sound::beam}, sheet);
        if (scene.beam_end) sustain({Sound::beam_burn, *scene.beam_end}, sheet);
    } else if (state_ == State::charging) {
        const float filled = share_done();
        // Once full it eases off, so that holding it does not tire the ear.
        const float gain = 0.3f + 0.7f * filled - 0.3f * saturate(elapsed_ - length_);
        sustain({.sound = Sound::charge,
                 .gain = gain,
                 .pitch = std::exp2(1.0f - charge_octaves * (1.0f - filled))},
                sheet);
    } else if (state_ == State::recovering && elapsed_ + 0.5f * tick_seconds >= length_) {
        sheet.play({Sound::recovered});
        enter(State::quiet);
    }
    elapsed_ += tick_seconds;
}

}  // namespace swathe::audio
