#pragma once

#include "view/bindings.hpp"
#include "view/comfort.hpp"
#include "view/run_choice.hpp"

// view/settings.cpp gives each of these its name, its range and its meaning.
namespace swathe::view {

enum class Latch : std::uint8_t { hold, toggle };

struct Handling {
    float sensitivity = 0.1f;  // degrees for each count of the mouse
    bool invert = false;
    Latch sprint = Latch::hold, crouch = Latch::hold, aim = Latch::hold;

    bool operator==(const Handling&) const = default;
};

struct PadHandling {
    float look_speed = 220.0f;  // degrees a second, at full tilt
    bool invert = false;
    Latch sprint = Latch::toggle;
    float move_dead_zone = 0.15f, look_dead_zone = 0.1f;  // shares of a stick's throw
    float curve = 2.0f;                      // the power to which the look stick's tilt is raised
    float aim_assist = 0.5f, rumble = 1.0f;  // from 0 to 1

    bool operator==(const PadHandling&) const = default;
};

struct Display {
    enum class Window : std::uint8_t { windowed, full_screen };
    enum class Preset : std::uint8_t { automatic, low, medium, high };

    Window window = Window::windowed;
    bool vsync = true;
    int frame_cap = 0;          // frames a second; 0 for none
    float render_scale = 0.0f;  // share of the window's height; 0 to let it follow the frame rate
    Preset preset = Preset::automatic;

    bool operator==(const Display&) const = default;
};

// Headphones get a model of the head (HRTF), and loudspeakers plain panning. `detect` leaves it to OpenAL.
enum class Listening : std::uint8_t { detect, headphones, loudspeakers };

struct Volumes {
    float master = 1.0f, effects = 1.0f, music = 0.7f;  // from 0 to 1, as a slider stands
    Listening listening = Listening::detect;

    bool operator==(const Volumes&) const = default;
};

enum class Side : std::uint8_t { left, right };

struct Headgear {
    enum class Turning : std::uint8_t { snap, smooth };
    enum class Steering : std::uint8_t { head, hand };

    Side main_hand = Side::right;  // holds the blade
    Side move_stick = Side::left;  // the other one turns
    Turning turning = Turning::snap;
    float snap_angle = 45.0f;   // degrees
    float turn_speed = 120.0f;  // degrees a second
    Steering steering = Steering::head;
    bool seated = false;
    static constexpr float shortest = 0.8f, tallest = 2.3f;  // m, of eye_height
    float eye_height = 0.0f;                // m, the player's own when standing; 0 to take the floor as it is
    float blade_tilt = 0.0f;                // degrees forward of the fist's own axis
    float vignette = 0.6f, haptics = 1.0f;  // from 0 to 1

    bool operator==(const Headgear&) const = default;
};

// All that the settings file holds.
struct Preferences {
    Bindings bindings;  // platform::default_bindings() has the usual ones
    Handling handling;
    PadHandling pad;
    Display display;
    Volumes sound;
    Comfort comfort;
    Headgear vr;
    RunChoice last_run;
    std::vector<std::string> learned;  // the lessons that need no more teaching

    bool operator==(const Preferences&) const = default;
};

}  // namespace swathe::view
