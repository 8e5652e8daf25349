#pragma once

#include "game/vr/tracking.hpp"
#include "view/visor.hpp"

namespace swathe::ui {

// The HUD's lists in a headset, and the panels that they hang on. Each list is laid out round its middle.
class Rigging {
public:
    static constexpr glm::vec2 board_canvas{1100.0f};

    Rigging();

    // `seconds` are the player's own, from any start. `scale` is the HUD's, which the board takes from its
    // list. An empty list gets no panel.
    [[nodiscard]] std::span<const view::Panel> hang(const game::Tracking& wearer, double seconds,
                                                    float scale);

    view::DrawList wrist, gun;
    view::DrawList board;  // stands upright ahead, and comes round slowly after the head
    view::DrawList ring;   // of warnings, which keeps up with the gaze but does not roll with it

private:
    void trail(const Transform& head, double seconds);
    void add(const view::Panel& panel);

    view::DrawList way_out_;  // of a wall
    std::optional<double> hung_at_;
    float board_yaw_ = 0.0f;
    glm::quat gaze_{1.0f, 0.0f, 0.0f, 0.0f};
    std::vector<view::Panel> panels_;
};

}  // namespace swathe::ui
