#include "audio/scene_cues.hpp"

#include "core/time.hpp"

namespace swathe::audio {
namespace {

constexpr float running_speed = 7.0f;         // m/s, of a husk
constexpr float step_length = 1.2f;           // m
constexpr float chatters_a_second = 0.3f;     // from each neighbour
constexpr float hardest_impact_speed = 7.0f;  // m/s
constexpr float whole_body_mass = 60.0f;      // kg
constexpr float still_wind_gain = 0.4f;
constexpr float full_wind_speed = 24.0f;  // m/s, of the listener

// A gain whose power grows in step with `amount` at first, is halved at `half`, and levels off at 1.
float swell(float amount, float half) {
    return std::sqrt(amount / (amount + half));
}

// A hand clatters, and a whole body booms.
void cue_impacts(std::span<const debris::Impact> impacts, CueSheet& sheet) {
    for (const debris::Impact& impact : impacts) {
        const float force = saturate(impact.speed / hardest_impact_speed);
        const float bulk = std::sqrt(saturate(impact.mass / whole_body_mass));
        sheet.play(
            {Sound::thud, impact.position, force * glm::mix(0.4f, 1.0f, bulk), glm::mix(1.8f, 0.85f, bulk)});
    }
}

}  // namespace

void SceneCues::tick(const Scene& scene, CueSheet& sheet) {
    survey_.tick(scene);
    cue_masses(scene.listener.position, sheet);
    cue_neighbours(tick_seconds * scene.time_scale, sheet);
    cue_impacts(scene.impacts, sheet);
    for (const debris::Bounce& casing : scene.casings)
        sheet.play({Sound::casing, casing.position,
                    glm::mix(0.4f, 1.0f, saturate(casing.speed / hardest_impact_speed))});
    cue_wind(scene.listener.position, sheet);
}

float SceneCues::pressure() const {
    float weight = 0.0f;
    for (const Mass& mass : survey_.masses()) weight += mass.weight;
    return weight;
}

void SceneCues::cue_masses(glm::vec3 ear, CueSheet& sheet) const {
    const std::span<const Mass> masses = survey_.masses();
    for (std::size_t voice = 0; voice < masses.size(); ++voice) {
        const Mass& mass = masses[voice];
        if (mass.count == 0) continue;
        const glm::vec3 position = ear + mass.offset();
        const auto count = static_cast<float>(mass.count);
        // Even a pack that is standing still jostles.
        const float pace = glm::mix(0.35f, 1.0f, saturate(mass.speed() / running_speed));
        // The loops are hundreds of feet, so a handful of husks is left mostly to its own steps.
        const float skitter = pace * swell(mass.weight, 10.0f) * swell(count, 12.0f);
        const float rumble = std::sqrt(pace) * swell(mass.weight, 4.0f) * swell(count, 120.0f);
        sheet.sustain({Sound::horde_skitter, position, skitter, 0.8f + 0.25f * pace}, voice);
        sheet.sustain({Sound::horde_rumble, position, rumble, 0.9f + 0.15f * pace}, voice);
    }
}

// A stride belongs to a place in the order of nearness, not to a husk. When two swap, no ear can tell.
void SceneCues::cue_neighbours(float seconds, CueSheet& sheet) {
    const std::span<const Neighbour> neighbours = survey_.neighbours();
    for (std::size_t i = 0; i < neighbours.size(); ++i) {
        const Neighbour& husk = neighbours[i];
        to_next_step_[i] -= husk.speed * seconds;
        if (to_next_step_[i] < 0.0f) {
            to_next_step_[i] = step_length * random_.between(0.8f, 1.2f);
            sheet.play({Sound::husk_step, husk.position,
                        glm::mix(0.4f, 1.0f, saturate(husk.speed / running_speed))});
        }
        if (random_.chance(chatters_a_second * seconds))
            sheet.play({Sound::husk_chatter, husk.position + up});
    }
}

// The wind rises with the player's own speed, which makes a long fall felt.
void SceneCues::cue_wind(glm::vec3 ear, CueSheet& sheet) {
    const float speed = glm::distance(ear, last_ear_.value_or(ear)) / tick_seconds;
    last_ear_ = ear;
    const float rush = square(saturate(speed / full_wind_speed));
    sheet.sustain(
        {.sound = Sound::wind, .gain = glm::mix(still_wind_gain, 2.0f, rush), .pitch = 1.0f + 0.7f * rush});
}

}  // namespace swathe::audio
