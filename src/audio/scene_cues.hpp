#pragma once

#include <array>
#include <optional>

#include "audio/cue_sheet.hpp"
#include "audio/horde_survey.hpp"
#include "audio/scene.hpp"
#include "core/random.hpp"

namespace swathe::audio {

// The sounds that no event announces: the horde's bed, the nearest husks, falling things and the wind.
class SceneCues {
public:
    void tick(const Scene& scene, CueSheet& sheet);
    // The weight of the whole horde.
    [[nodiscard]] float pressure() const;

private:
    void cue_masses(glm::vec3 ear, CueSheet& sheet) const;
    void cue_neighbours(float seconds, CueSheet& sheet);
    void cue_wind(glm::vec3 ear, CueSheet& sheet);

    HordeSurvey survey_;
    Random random_{0, "scene cues"};
    std::array<float, HordeSurvey::most_neighbours> to_next_step_{};  // m
    std::optional<glm::vec3> last_ear_;
};

}  // namespace swathe::audio
