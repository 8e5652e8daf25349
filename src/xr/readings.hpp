#pragma once

#include <array>
#include <optional>

#include "view/view.hpp"

// What a headset reports. Poses are in the room, with Y up, and pairs have the left first.
namespace swathe::xr {

// Only Touch and Index have every input. A Vive wand's pad is its stick, and the simple controller has just a
// trigger and a menu button.
enum class Profile : std::uint8_t { none, touch, index, vive, simple };

struct Controller {
    Profile profile = Profile::none;
    std::optional<Transform> grip, aim;  // as OpenXR defines them; none while it is not tracked
    glm::vec2 stick{0.0f};               // x to the right and y forward
    float trigger = 0.0f, squeeze = 0.0f;
};

struct Buttons {
    bool jump = false, dash = false, swap = false, reload = false, pause = false;
};

// As they are predicted to be when the frame is shown.
struct Readings {
    double time = 0.0;              // s since the first frame, on the runtime's clock
    double period = 0.0;            // s from one frame to the next, at the headset's own rate
    std::optional<Transform> head;  // none while it is not tracked
    std::array<Controller, 2> controllers;
    Buttons buttons;
    bool has_a_floor = true;  // at y = 0; if not, that is about where the head began
    bool taken_off = false;   // since the last frame, on a runtime that can tell
    bool recentred = false;   // by the runtime, so that the poses have jumped since the last frame
};

// One eye's picture, which is drawn as sRGB bytes whatever the runtime takes.
struct Eye {
    view::View view;
    unsigned framebuffer = 0;
    glm::ivec2 size{0};  // the same for both
};

}  // namespace swathe::xr
