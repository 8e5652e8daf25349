#pragma once

#include "view/bindings.hpp"

namespace swathe::platform {

[[nodiscard]] view::Bindings default_bindings();

// Escape, Start, F3, F6 to F8 and F11 are the program's own, and have no names.
[[nodiscard]] bool can_bind(view::Button button);

// As the settings file has it, whatever the layout or pad: "w", "left shift", "mouse left", "wheel up", "pad
// a". No button is "".
[[nodiscard]] std::string name_of(view::Button button);
// In any letter case. These need no window.
[[nodiscard]] std::optional<view::Button> button_named(std::string_view name);

}  // namespace swathe::platform
