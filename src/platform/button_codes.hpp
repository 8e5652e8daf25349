#pragma once

#include <SDL_gamecontroller.h>
#include <SDL_mouse.h>
#include <SDL_scancode.h>

#include "view/bindings.hpp"

// What a Button's code means on each device.
namespace swathe::platform {

using Device = view::Button::Device;

[[nodiscard]] constexpr view::Button key_button(SDL_Scancode place) {
    return {Device::keyboard, static_cast<std::uint16_t>(place)};
}
[[nodiscard]] constexpr view::Button mouse_button(std::uint8_t number) {
    return {Device::mouse, number};
}
[[nodiscard]] constexpr view::Button pad_button(SDL_GameControllerButton button) {
    return {Device::pad, static_cast<std::uint16_t>(button)};
}

inline constexpr view::Button wheel_up{Device::wheel, 0}, wheel_down{Device::wheel, 1};
inline constexpr view::Button wheel_left{Device::wheel, 2}, wheel_right{Device::wheel, 3};
inline constexpr view::Button left_trigger{Device::pad, 100}, right_trigger{Device::pad, 101};

// For the overlay, in the order of Requests::overlay_keys.
inline constexpr std::array overlay_places{SDL_SCANCODE_F3, SDL_SCANCODE_F6, SDL_SCANCODE_F7,
                                           SDL_SCANCODE_F8};

}  // namespace swathe::platform
