#pragma once

#include <optional>
#include <span>

#include "audio/backdrop.hpp"
#include "audio/scene.hpp"
#include "forge/music/direction.hpp"

namespace swathe::audio {

// Decides from the run what the music should be.
class Conductor {
public:
    // `pressure` is the horde's weight, as HordeSurvey gives it. Returns the sting that the tick calls for.
    [[nodiscard]] std::optional<forge::music::Sting> tick(std::span<const game::Event> events,
                                                          const Scene& scene, float pressure);
    // The place's theme goes on, calm, until the new run says what it is.
    void reset();

    [[nodiscard]] forge::music::Direction direction(Backdrop backdrop) const;

private:
    [[nodiscard]] forge::music::Theme theme(Backdrop backdrop) const;

    Standing standing_;
    float intensity_ = 0.0f;
    bool slow_ = false;  // time is
};

}  // namespace swathe::audio
