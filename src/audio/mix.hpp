#pragma once

#include <cstdint>

#include "core/math.hpp"
#include "forge/sounds.hpp"

// How loud each sound is, how far it carries, and which give way to which.
namespace swathe::audio {

using forge::Sound;

// Lowest first. The first three are the horde, and share its ceiling.
enum class Priority : std::uint8_t { bed, combat, warning, player, blast };
inline constexpr std::size_t priority_count = 5;

// Every voice is one of OpenAL's sources, which costs nothing while it is silent.
inline constexpr int most_sources = 640;
// How many one-shot sounds may play at a time. The loops, of which there are few, come on top.
inline constexpr int voice_budget = 40;

// Which hand a sound with no place comes from, in VR.
enum class Side : std::uint8_t { neither, blade, gun };

struct Mix {
    Sound sound;
    Priority priority;
    float db;            // of the loudest tenth of a second, against full scale; see Loudness
    float reach;         // m within which it is at full level; 0 for a sound with no place
    int voices;          // how many can sound at once
    int rest;            // ticks before it may start again; with 0, two may start in one tick
    float reverb;        // gain into the reverb, when near
    float pitch_spread;  // the share by which each playing strays

    [[nodiscard]] bool has_place() const { return reach > 0.0f; }
    [[nodiscard]] Side side() const;
    [[nodiscard]] bool in_the_world() const { return has_place() || sound >= Sound::blocks_unlock; }
    [[nodiscard]] bool of_the_menus() const { return sound >= Sound::menu_move && sound <= Sound::new_best; }
    // A menu may open in the tick that starts these, and they must be heard out.
    [[nodiscard]] bool outlasts_a_pause() const {
        return (sound >= Sound::menu_move && sound <= Sound::upgrade_taken) || sound == Sound::wave_cleared ||
               sound == Sound::death || sound == Sound::finish;
    }
    // Beyond its reach, a sound loses 6 dB for each doubling of distance.
    [[nodiscard]] float roll_off(float distance) const {
        return has_place() && distance > reach ? reach / distance : 1.0f;
    }
};

[[nodiscard]] const Mix& mix_of(Sound sound);

// The most that each side's sounds may add up to, on the scale of Mix::db. Sustained fire comes to -22.
inline constexpr float blast_ceiling_db = -16.0f;
inline constexpr float player_ceiling_db = -21.0f;
inline constexpr float horde_ceiling_db = -28.5f;
// The most that the music can reach, with its slider at the top.
inline constexpr float music_peak_db = -6.0f;

[[nodiscard]] inline float gain_of(float db) {
    return std::pow(10.0f, db / 20.0f);
}

}  // namespace swathe::audio
