#pragma once

#include "core/timings.hpp"
#include "render/scene.hpp"
#include "ui/overlay.hpp"
#include "view/preferences.hpp"

namespace swathe::app {

class Run;

// It needs a current OpenGL context.
[[nodiscard]] view::Quality quality_for(view::Display::Preset preset);

// What a command that draws knows of its frames, and the overlay that shows it.
struct Frames {
    Timings times;
    render::Tally last;
    view::Quality quality;
    ui::Overlay overlay;
    double scale = 1.0;  // the share of the canvas's height at which the world was last drawn

    // Adds whatever of the overlay is shown.
    void annotate(render::Scene& scene, glm::vec3 eye);
    // Graphs the time spent since the last frame. `period` is in ms, and includes any waiting.
    void graph(Run& run, float period = 0.0f);
};

}  // namespace swathe::app
