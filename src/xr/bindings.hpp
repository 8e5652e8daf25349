#pragma once

#include <span>
#include <string_view>

#include "xr/readings.hpp"

// The game's actions, and where each kind of controller has them. A runtime may let the player move them.
namespace swathe::xr {

// Up to `pulse`, each hand has its own.
enum class Action : std::uint8_t {
    grip,
    aim,
    stick,
    trigger,
    squeeze,
    pulse,
    jump,
    dash,
    swap,
    reload,
    pause
};
inline constexpr std::size_t action_count = static_cast<std::size_t>(Action::pause) + 1;

enum class Side : std::uint8_t { left, right, both };

struct Binding {
    Action action;
    Side side;
    std::string_view path;  // below the hand's
};

struct Layout {
    Profile profile;
    const char* path;
    std::span<const Binding> bindings;
    float full_squeeze = 1.0f;  // the reading that counts as 1
};

// Every controller has these, besides its layout's.
[[nodiscard]] std::span<const Binding> common_bindings();
[[nodiscard]] std::span<const Layout> layouts();

}  // namespace swathe::xr
