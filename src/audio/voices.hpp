#pragma once

#include <array>
#include <span>
#include <vector>

#include "audio/backdrop.hpp"
#include "audio/cue_sheet.hpp"
#include "audio/device.hpp"
#include "audio/ducker.hpp"
#include "audio/hands.hpp"
#include "audio/loudness.hpp"
#include "core/random.hpp"

namespace swathe::audio {

// The pool of voices. Each belongs to one variant of one sound for good, because OpenAL allocates
// whenever a source is given another buffer. That also keeps a flood of one sound from starving the rest.
// Their progress is counted by advance() and never read back, so no choice depends on the device's timing.
class Voices {
public:
    Voices(Device& device, const forge::SoundBank& bank);

    // Starts the cues that find a voice, and brings every sounding voice up to date.
    void tick(std::span<const Cue> starts, std::span<const LoopCue> loops, const Transform& listener,
              float time_scale);
    // Between ticks.
    void turn_head(const Transform& listener);
    // Takes effect in the next tick.
    void move_hands(const std::optional<Hands>& hands) { hands_ = hands; }
    // For a menu, which has no ticks.
    void play_now(const Cue& cue);
    // Real time passes, however many ticks have run.
    void advance(float seconds);
    void set_volume(float gain);
    void set_backdrop(Backdrop backdrop);
    // All but the menus' sounds.
    void silence();
    // What is left of a gain for the music, once it has given way to them.
    [[nodiscard]] float room_for_music(float gain) const { return ducker_.room_for_music(gain, volume_); }
    // Loops included.
    [[nodiscard]] int sounding() const;

private:
    struct Voice {
        SourceId source;
        const Mix* mix;
        Loudness loudness;
        std::size_t variant;
        bool loops;

        bool sounding = false;
        Side side = Side::neither;
        glm::vec3 position{0.0f};
        float gain = 0.0f;    // of the cue
        float level = 0.0f;   // at the ear, on the scale of Loudness, before ducking
        float mixed = 0.0f;   // the gain for the device, before the volume
        float tuning = 1.0f;  // this playing's random share of the pitch
        float pitch = 1.0f;
        float age = 0.0f;                // ticks into the take
        const Cue* sustained = nullptr;  // for a loop, in a tick that asks for it
        float follow_rate = 1.0f;
    };
    struct Section {
        std::size_t first = 0, count = 0;
        std::size_t last_variant = 0;
    };

    void add_section(Sound sound, std::span<const forge::Take> takes);
    [[nodiscard]] Voice* voice_for(const Cue& cue);
    [[nodiscard]] bool make_room(const Voice& free, const Cue& cue);
    void start(Voice& voice, const Cue& cue, float gain);
    void send_place(const Voice& voice);
    void follow_loop(Voice& voice);
    void follow_time(float time_scale);
    [[nodiscard]] float rate_of(const Voice& voice) const;
    void send_colour(const Voice& voice);
    [[nodiscard]] float behindness(glm::vec3 position) const;
    [[nodiscard]] float panning_make_up(const Voice& voice) const;
    [[nodiscard]] float level_of(const Mix& mix, glm::vec3 position, float gain) const;
    [[nodiscard]] bool is_held(const Voice& voice) const;
    [[nodiscard]] float presence_of(const Voice& voice) const;
    void mix_gains();
    void send_gains();
    void send_starts();
    void fade_world(float seconds);

    Device& device_;
    bool hrtf_;
    Transform listener_;
    std::optional<Hands> hands_;
    float world_pitch_ = 1.0f;  // lower while time is slow
    float volume_ = 1.0f;
    Backdrop backdrop_ = Backdrop::none;
    float presence_ = 1.0f;    // the world's gain, on its way to what the backdrop allows
    float since_tick_ = 0.0f;  // s
    Random random_;
    Ducker ducker_;
    std::vector<Voice> voices_;
    std::array<Section, forge::sound_count> sections_;
    std::vector<SourceId> all_sources_, starting_, stopping_, paused_;
};

}  // namespace swathe::audio
