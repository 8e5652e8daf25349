#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace swathe::view {

enum class Action : std::uint8_t {
    forward,
    back,
    left,
    right,
    jump,
    sprint,
    crouch,
    dash,
    fire,
    alt,
    reload,
    rifle,
    raygun,
    blade,
    swap,
    next_weapon,
    previous_weapon
};
// As the settings file has them.
inline constexpr std::array<std::string_view, 17> action_names{
    "forward", "back",   "left",  "right",  "jump",  "sprint", "crouch",      "dash",           "fire",
    "alt",     "reload", "rifle", "raygun", "blade", "swap",   "next_weapon", "previous_weapon"};

// Something that can be pressed. Only `platform` knows what the codes mean; a key's is its place on the
// keyboard.
struct Button {
    enum class Device : std::uint8_t { none, keyboard, mouse, wheel, pad };

    Device device = Device::none;
    std::uint16_t code = 0;

    bool operator==(const Button&) const = default;
};

// An action has two places for the keyboard and mouse, and one for the pad.
inline constexpr std::size_t binding_slots = 3, pad_slot = 2;

template <class Value>
struct PerBinding {
    std::array<std::array<Value, binding_slots>, action_names.size()> rows{};

    [[nodiscard]] auto& operator[](Action action) { return rows[static_cast<std::size_t>(action)]; }
    [[nodiscard]] const auto& operator[](Action action) const {
        return rows[static_cast<std::size_t>(action)];
    }
    bool operator==(const PerBinding&) const = default;
};

using Bindings = PerBinding<Button>;

// A button does one thing, so an action that had it gets the one that it replaces. Returns that action.
std::optional<Action> rebind(Bindings& bindings, Action action, std::size_t slot, Button button);

// What the buttons are called on this player's keyboard and pad, in UTF-8. One that is not bound has no
// label.
struct Prompts {
    PerBinding<std::string> labels;
    bool pad_in_hand = false;  // the pad was touched more lately than the keyboard or mouse
    bool in_vr = false;    // the labels in the pad's slot are then the controllers', and `pad_in_hand` holds
    std::string pad_name;  // empty with none plugged in
    bool sprint_toggles = false, crouch_toggles = false, aim_toggles = false;  // on the device in hand
    // Of the menus' own buttons, on the device in hand.
    std::string accept, back, pause, previous_tab, next_tab, retry, clear;
    std::string turn, grip;  // in VR: the stick that turns, and either hand's grip

    // On the device in hand.
    [[nodiscard]] std::string_view label(Action action) const;
    bool operator==(const Prompts&) const = default;
};

}  // namespace swathe::view
