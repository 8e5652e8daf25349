#pragma once

#include <SDL_keycode.h>

#include "view/bindings.hpp"

namespace swathe::platform {

// Whose names a pad has on its buttons.
enum class PadFamily : std::uint8_t { xbox, playstation, nintendo };

// What the player sees printed on their devices.
struct Markings {
    std::array<SDL_Keycode, SDL_NUM_SCANCODES> keys{};  // the character of each place, where it has one
    PadFamily family = PadFamily::xbox;
    std::string pad_name;
    bool pad_in_hand = false;

    bool operator==(const Markings&) const = default;
};

// Short, in upper case and in UTF-8.
[[nodiscard]] std::string label_of(view::Button button, const Markings& markings);
[[nodiscard]] view::Prompts prompts_for(const view::Bindings& bindings, const Markings& markings);

}  // namespace swathe::platform
