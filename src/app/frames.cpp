#include "app/frames.hpp"

#include "app/run.hpp"

namespace swathe::app {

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
