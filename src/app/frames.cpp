#include "app/frames.hpp"

#include "app/run.hpp"
#include "render/renderer.hpp"

namespace swathe::app {

view::Quality quality_for(view::Display::Preset preset) {
    switch (preset) {
        case view::Display::Preset::low: return view::Quality::low;
        case view::Display::Preset::medium: return view::Quality::medium;
        case view::Display::Preset::high: return view::Quality::high;
        default: return render::suitable_quality();
    }
}

void Frames::annotate(render::Scene& scene, glm::vec3 eye) {
    scene.timers = &overlay.panel(scene.game);
    scene.wires = overlay.wires(scene.game, eye, scene.lag);
}

void Frames::graph(Run& run, float period) {
    ui::FrameCost cost{run.times().end_frame()};
    cost.period = std::max(period, cost.work());
    overlay.add_frame(cost, {last.draw_calls, static_cast<float>(scale)});
}

}  // namespace swathe::app
