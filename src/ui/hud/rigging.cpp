#include "ui/hud/rigging.hpp"

#include "game/vr/head.hpp"
#include "ui/hud/mounts.hpp"
#include "ui/hud/plates.hpp"

namespace swathe::ui {
namespace {

constexpr float arms_length = 0.65f;  // m; the player's hands hide what floats ahead, but a crowd does not

// The share of a gap that closes in that time, at `rate` times the gap a second.
float closing(float rate, float seconds) {
    return 1.0f - std::exp(-rate * seconds);
}

Transform ahead_of(const Transform& head, glm::quat way, float metres) {
    return {Transform{head.position, way}.apply({0.0f, 0.0f, -metres}), way};
}

}  // namespace

Rigging::Rigging() {
    panels_.reserve(5);
    const Painter painter{way_out_};
    painter.text({0.0f, 0.0f}, "STEP BACK", {26.0f, faded(colours::muted, 0.6f), Align::centre, 0.25f});
    painter.text({0.0f, 26.0f}, "Your head is in a wall.",
                 {14.0f, faded(colours::muted, 0.45f), Align::centre, 0.01f, Face::prose});
}

// Within a glance the board only drifts, so that it can be read by turning the head.
void Rigging::trail(const Transform& head, double seconds) {
    constexpr float glance = 18.0f, furthest = 70.0f;  // degrees
    const float heading = game::heading_of(head);
    const glm::quat gaze = look_rotation(heading, pitch_of(head.forward()));
    if (!hung_at_) {
        board_yaw_ = heading;
        gaze_ = gaze;
    }
    const auto step = static_cast<float>(std::max(seconds - hung_at_.value_or(seconds), 0.0));
    hung_at_ = seconds;
    float behind = std::clamp(wrap_degrees(board_yaw_ - heading), -furthest, furthest);
    behind = glm::mix(behind, std::clamp(behind, -glance, glance), closing(5.0f, step));
    board_yaw_ = heading + behind * (1.0f - closing(0.8f, step));
    gaze_ = glm::normalize(glm::slerp(gaze_, gaze, closing(16.0f, step)));
}

void Rigging::add(const view::Panel& panel) {
    if (!panel.list->quads.empty() && panel.opacity > 0.0f) panels_.push_back(panel);
}

// The lengths of a unit give the smallest type an em of a degree or more, from where each is read.
std::span<const view::Panel> Rigging::hang(const game::Tracking& wearer, double seconds, float scale) {
    constexpr float wrist_unit = 0.0005f, gun_unit = 0.00056f, board_unit = 0.003f, ring_unit = 0.0036f;  // m
    constexpr glm::vec2 ring_canvas{540.0f};
    constexpr float whatever = 1e3f;  // m
    trail(wearer.head, seconds);
    const Transform ring_pose = ahead_of(wearer.head, gaze_, 1.2f);
    const glm::vec2 ring_size = ring_canvas * ring_unit * std::clamp(scale, 0.8f, 1.0f);
    const glm::vec2 gun_size = gun_canvas * gun_unit * scale;
    const float found = wearer.gun.tracked ? 1.0f : 0.4f;

    panels_.clear();
    add({.list = &board,
         .pose = ahead_of(wearer.head, look_rotation(board_yaw_), 2.2f),
         .size = board_canvas * board_unit,
         .canvas = board_canvas,
         .hidden_within = arms_length});
    add({&gun, gun_mount(wearer, gun_size), gun_size, gun_canvas, found, 0.85f, whatever});
    add({&wrist, wrist_mount(wearer), wrist_canvas * wrist_unit * scale, wrist_canvas,
         found * wrist_exposure(wearer), 1.0f, whatever});
    add({&ring, ring_pose, ring_size, ring_canvas});
    add({.list = &way_out_,
         .pose = ring_pose,
         .size = ring_size,
         .canvas = ring_canvas,
         .in_the_dark = true});
    return panels_;
}

}  // namespace swathe::ui
