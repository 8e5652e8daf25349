#include "app/vr/pointer.hpp"

#include <utility>

#include "app/vr/body.hpp"
#include "app/vr/controllers.hpp"
#include "game/vr/head.hpp"

namespace swathe::app {
namespace {

// Eyes rest a little below the horizon.
Transform ahead_of(const Transform& head) {
    return Transform{head.position, look_rotation(game::heading_of(head))} *
           Transform{{0.0f, -0.15f, -Pointer::distance}};
}

}  // namespace

void Pointer::hang(const Transform& head) {
    pose_ = ahead_of(head);
    gliding_to_.reset();
}

void Pointer::keep_up_with(const Transform& head, float seconds) {
    constexpr float left_behind = 2.4f, arrived = 0.05f;  // m; the first is a turn of 66 degrees
    constexpr float too_near = 0.8f;                      // m
    const Transform wanted = ahead_of(head);
    const float astray = glm::distance(pose_.position, wanted.position);
    if (astray > left_behind || pose_.inverse().apply(head.position).z < too_near) gliding_to_ = wanted;
    if (!gliding_to_) return;
    pose_ = mix(pose_, *gliding_to_, 1.0f - std::exp(-6.0f * seconds));
    if (glm::distance(pose_.position, gliding_to_->position) < arrived) gliding_to_.reset();
}

void Pointer::point(const std::optional<Transform>& aim, float seconds, view::MenuInput& input) {
    constexpr float stub = 0.35f;       // m of ray, when it misses
    constexpr float tremor = 0.02f;     // of the panel's half; less must not take the focus from the stick
    constexpr float steadying = 30.0f;  // 1/s
    constexpr glm::vec2 nowhere{9.0f};
    const std::optional<Ray> last = std::exchange(ray_, std::nullopt);
    glm::vec2 spot = nowhere;
    if (aim) {
        const float share = last ? 1.0f - std::exp(-steadying * seconds) : 1.0f;
        ray_ = {aim->position,
                normalize_or(glm::mix(last ? last->direction : up, aim->forward(), share), aim->forward()),
                stub};
        const glm::vec3 from = pose_.inverse().apply(ray_->origin);
        const glm::vec3 way = glm::conjugate(pose_.rotation) * ray_->direction;
        if (from.z > 0.0f && way.z < -0.05f) {
            const float length = -from.z / way.z;
            spot = glm::vec2(from + way * length) / size * glm::vec2(2.0f, -2.0f);
            if (std::max(std::abs(spot.x), std::abs(spot.y)) <= 1.0f) ray_->length = length;
        }
    }
    input.pointer = spot;
    input.pointer_moved = input.clicked || glm::distance(spot, reported_) > tremor;
    if (input.pointer_moved) reported_ = spot;
}

void Pointer::press_keys(const xr::Buttons& buttons, bool playing, view::MenuInput& input) {
    using view::MenuKey;
    const xr::Buttons before = std::exchange(buttons_, buttons);
    for (const auto& [button, key] : {std::pair{&xr::Buttons::pause, MenuKey::pause},
                                      {&xr::Buttons::jump, MenuKey::accept},
                                      {&xr::Buttons::dash, MenuKey::back},
                                      {&xr::Buttons::reload, MenuKey::clear}}) {
        if (buttons.*button && !(before.*button) && (!playing || key == MenuKey::pause))
            input.keys.push_back(key);
    }
}

int Pointer::scroll(float tilt, float seconds) {
    constexpr float engaged = 0.5f, notches_a_second = 5.0f;
    if (std::abs(tilt) < engaged) {
        scrolled_ = 0.0f;
        return 0;
    }
    scrolled_ += scrolled_ == 0.0f ? std::copysign(1.001f, tilt) : tilt * notches_a_second * seconds;
    const auto notches = static_cast<int>(scrolled_);
    scrolled_ -= static_cast<float>(notches);
    return notches;
}

view::MenuInput Pointer::read(const xr::Readings& readings, bool playing, float seconds) {
    view::MenuInput input;
    press_keys(readings.buttons, playing, input);
    if (!readings.controllers[hand_].aim && readings.controllers[1 - hand_].aim) hand_ = 1 - hand_;
    for (std::size_t side = 0; side < pulled_.size(); ++side) {
        const bool was = pulled_[side];
        pulled_[side] = is_pulled(readings.controllers[side].trigger, was);
        if (playing || was || !pulled_[side]) continue;
        // The other hand's first pull only takes the pointer, since it had none to aim by.
        input.clicked = dragging_ = std::exchange(hand_, side) == side;
        if (!input.clicked) ray_.reset();
    }
    input.dragging = dragging_ = dragging_ && pulled_[hand_] && !playing;
    if (playing) {
        stick_keys_.rest();
        ray_.reset();
        return input;
    }
    point(readings.controllers[hand_].aim, seconds, input);
    stick_keys_.step(readings.controllers[index_of(settings_.move_stick)].stick, seconds, input.keys);
    input.wheel = scroll(readings.controllers[1 - index_of(settings_.move_stick)].stick.y, seconds);
    return input;
}

view::Panel Pointer::panel(const view::DrawList& list, float veil, const Transform& space) const {
    return {.list = &list,
            .pose = space * pose_,
            .size = size,
            .canvas = view::canvas_of(pixels),
            .backing = veil};
}

std::optional<Ray> Pointer::ray(const Transform& space) const {
    if (!ray_) return std::nullopt;
    return Ray{space.apply(ray_->origin), space.rotation * ray_->direction, ray_->length};
}

}  // namespace swathe::app
