#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "audio/soundscape.hpp"

namespace swathe::audio {

enum class Ear : std::uint8_t { left, right, both };

// Rendered sound. Levels are in decibels against full scale.
struct Recording {
    std::vector<std::int16_t> stereo;

    [[nodiscard]] Recording between(float from_seconds, float to_seconds) const;
    // What this has that `other` has not.
    [[nodiscard]] Recording without(const Recording& other) const;
    // Keeps a band round `hz`: about an octave wide, divided by `q`.
    [[nodiscard]] Recording around(float hz, float q = 1.0f) const;

    [[nodiscard]] float rms_db(Ear ear = Ear::both) const;
    [[nodiscard]] float peak_db() const;
    [[nodiscard]] float right_over_left_db() const { return rms_db(Ear::right) - rms_db(Ear::left); }
    bool operator==(const Recording&) const = default;
};

// Enemies as the columns that a Scene points into.
struct Horde {
    std::vector<float> x, y, z, speed;

    // Adds a disc of husks, two to the square metre, with a hole in it for the player.
    void add_pack(int count, glm::vec3 centre, float pack_speed = 7.0f);
};

// Made once, since forging takes longer than most tests do.
[[nodiscard]] const forge::SoundBank& shared_bank();

using view::Listening;

// A soundscape in memory, and a listener at the origin who faces -Z. The music starts turned off.
struct Booth {
    using Script = std::function<void(int tick, game::Events& events)>;

    explicit Booth(Listening listening = Listening::detect)
        : soundscape(Output::memory, {.music = 0.0f, .listening = listening}, &shared_bank()) {}

    Soundscape soundscape;
    Transform listener;
    Horde horde;
    float time_scale = 1.0f;
    std::vector<std::uint32_t> fallen;
    std::vector<debris::Impact> impacts;
    std::vector<debris::Bounce> casings;
    std::optional<glm::vec3> beam_end;
    const physics::World* world = nullptr;
    std::vector<game::Bolt> bolts;
    Standing standing;
    std::optional<Hands> hands;

    [[nodiscard]] Scene scene() const {
        return {listener, horde.x, horde.y,  horde.z, horde.speed, time_scale, fallen, {},
                impacts,  casings, beam_end, world,   bolts,       standing,   hands};
    }
    Recording record(float seconds, const Script& script);
    // The events happen in the first tick.
    Recording record(float seconds, const game::Events& events = {});
    // The events alone, in a new run, with the wind taken out.
    Recording solo(float seconds, const game::Events& events);
};

// Makes the test that calls it run twice, once with each.
[[nodiscard]] Listening headphones_and_loudspeakers();

// Adds the three events of a death by the blade.
void slice_at(glm::vec3 position, game::Events& events);

// Scripts.
void hold_trigger(int tick, game::Events& events);
// Four husks strike by turns, while those all around are shot, spawn and die as fast as they can.
void melee(int tick, game::Events& events);
// The melee, with every other kind attacking and dying as often as it could, and chains of blasts.
void mixed_melee(int tick, game::Events& events);
// Every event that there is, in every tick, hundreds of some, all at arm's length on one side.
void everything_at_once(int tick, game::Events& events);

}  // namespace swathe::audio
