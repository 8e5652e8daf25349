#pragma once

#include "ui/frame_graph.hpp"
#include "ui/layers.hpp"
#include "ui/wireframe.hpp"

namespace swathe::ui {

// What the renderer says of a frame.
struct Drawn {
    int draw_calls = 0;
    float render_scale = 1.0f;
};

// A look inside the running game: where the time goes, and what the rules see.
class Overlay {
public:
    explicit Overlay(Layers layers = {}) : chosen_(layers), up_(layers.any()) {}

    // The timers' key brings the whole overlay up or puts it away. The others work only while it is up.
    void press(Layers keys);
    [[nodiscard]] Layers shown() const { return up_ ? chosen_ : Layers{}; }
    // Call after every frame, shown or not, so that the graph is full when it comes up.
    void add_frame(const FrameCost& cost, const Drawn& drawn);

    // Both are laid out afresh at each call, and are empty while put away.
    [[nodiscard]] const view::DrawList& panel(const game::Game& game);
    [[nodiscard]] std::span<const view::Wire> wires(const game::Game& game, glm::vec3 eye, float lag);

private:
    [[nodiscard]] bool shows(Layer layer) const { return shown()[static_cast<std::size_t>(layer)]; }
    void paint_figures(const game::Game& game, glm::vec2 corner);
    void paint_keys(glm::vec2 corner);

    Layers chosen_;
    bool up_;
    FrameGraph graph_;
    Drawn drawn_;
    view::DrawList panel_;
    Wireframe wireframe_;
};

}  // namespace swathe::ui
