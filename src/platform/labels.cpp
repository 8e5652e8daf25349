#include "platform/labels.hpp"

#include <algorithm>

#include "core/encoding.hpp"
#include "platform/button_codes.hpp"
#include "platform/buttons.hpp"

namespace swathe::platform {
namespace {

struct PadLabel {
    view::Button button;
    std::array<std::string_view, 3> by_family;
};
// SDL reports a Nintendo pad's face buttons by their letters, not their places.
constexpr auto pad_labels =
    std::to_array<PadLabel>({{pad_button(SDL_CONTROLLER_BUTTON_A), {"A", "CROSS", "A"}},
                             {pad_button(SDL_CONTROLLER_BUTTON_B), {"B", "CIRCLE", "B"}},
                             {pad_button(SDL_CONTROLLER_BUTTON_X), {"X", "SQUARE", "X"}},
                             {pad_button(SDL_CONTROLLER_BUTTON_Y), {"Y", "TRIANGLE", "Y"}},
                             {pad_button(SDL_CONTROLLER_BUTTON_BACK), {"VIEW", "SHARE", "MINUS"}},
                             {pad_button(SDL_CONTROLLER_BUTTON_START), {"START", "OPTIONS", "PLUS"}},
                             {pad_button(SDL_CONTROLLER_BUTTON_MISC1), {"SHARE", "MUTE", "CAPTURE"}},
                             {pad_button(SDL_CONTROLLER_BUTTON_LEFTSTICK), {"LS", "L3", "LS"}},
                             {pad_button(SDL_CONTROLLER_BUTTON_RIGHTSTICK), {"RS", "R3", "RS"}},
                             {pad_button(SDL_CONTROLLER_BUTTON_LEFTSHOULDER), {"LB", "L1", "L"}},
                             {pad_button(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER), {"RB", "R1", "R"}},
                             {left_trigger, {"LT", "L2", "ZL"}},
                             {right_trigger, {"RT", "R2", "ZR"}}});

// Any other label is the button's name, with the first of these that fits put for its beginning.
constexpr auto shortenings =
    std::to_array<std::pair<std::string_view, std::string_view>>({{"mouse left", "lmb"},
                                                                  {"mouse right", "rmb"},
                                                                  {"mouse middle", "mmb"},
                                                                  {"mouse back", "mouse 4"},
                                                                  {"mouse forward", "mouse 5"},
                                                                  {"left shift", "shift"},
                                                                  {"left ctrl", "ctrl"},
                                                                  {"left alt", "alt"},
                                                                  {"left super", "super"},
                                                                  {"left bracket", "["},
                                                                  {"right bracket", "]"},
                                                                  {"right ", "r "},
                                                                  {"keypad divide", "num /"},
                                                                  {"keypad multiply", "num *"},
                                                                  {"keypad minus", "num -"},
                                                                  {"keypad plus", "num +"},
                                                                  {"keypad period", "num ."},
                                                                  {"keypad", "num"},
                                                                  {"page up", "pg up"},
                                                                  {"page down", "pg dn"},
                                                                  {"delete", "del"},
                                                                  {"insert", "ins"},
                                                                  {"print screen", "print"},
                                                                  {"pad paddle ", "p"},
                                                                  {"pad touchpad", "touchpad"},
                                                                  {"pad", "d-pad"}});

// For the Latin, Greek and Cyrillic keyboards, whatever the locale.
char32_t capital_of(char32_t letter) {
    const auto within = [letter](char32_t first, char32_t last) { return letter >= first && letter <= last; };
    if (letter == U'÷' || letter == U'ς' || letter == U'ı') return letter;
    if (within(U'a', U'z') || within(U'à', U'þ') || within(U'α', U'ω') || within(U'а', U'я'))
        return letter - 0x20;
    if (within(U'ѐ', U'џ')) return letter - 0x50;
    // In these the capital stands just before its small letter.
    if (within(U'Ā', U'ķ') || within(U'Ŋ', U'ŷ') || within(U'Ș', U'ț') || within(U'Ґ', U'ҿ'))
        return letter & ~1U;
    if (within(U'Ĺ', U'ň') || within(U'Ź', U'ž')) return (letter - 1) | 1U;
    return letter;
}

// A French keyboard's top row types accents unless shifted, but its players call those keys by their digits.
// Keyboards in scripts beyond Cyrillic have Latin letters on them too, and go by those.
std::optional<char32_t> character_on(view::Button button, const Markings& markings) {
    if (button.device != Device::keyboard || button.code >= markings.keys.size()) return std::nullopt;
    if (button.code >= SDL_SCANCODE_1 && button.code <= SDL_SCANCODE_0) return std::nullopt;
    const SDL_Keycode character = markings.keys[button.code];
    const bool visible = (character > ' ' && character < 0x7F) || (character > 0xA0 && character < 0x500);
    return visible ? std::optional(static_cast<char32_t>(character)) : std::nullopt;
}

}  // namespace

std::string label_of(view::Button button, const Markings& markings) {
    if (const auto character = character_on(button, markings)) {
        std::string label;
        append_utf8(label, capital_of(*character));
        return label;
    }
    if (button == key_button(SDL_SCANCODE_ESCAPE)) return "ESC";
    const auto on_a_pad = std::ranges::find(pad_labels, button, &PadLabel::button);
    if (on_a_pad != pad_labels.end())
        return std::string(on_a_pad->by_family[static_cast<std::size_t>(markings.family)]);

    std::string label = name_of(button);
    const auto shorter =
        std::ranges::find_if(shortenings, [&](const auto& pair) { return label.starts_with(pair.first); });
    if (shorter != shortenings.end())
        label = std::string(shorter->second) + label.substr(shorter->first.size());
    for (char& letter : label) letter = static_cast<char>(capital_of(static_cast<char32_t>(letter)));
    return label;
}

view::Prompts prompts_for(const view::Bindings& bindings, const Markings& markings) {
    const auto in_hand = [&](SDL_Scancode key, SDL_GameControllerButton button) {
        return label_of(markings.pad_in_hand ? pad_button(button) : key_button(key), markings);
    };
    view::Prompts prompts;
    prompts.pad_in_hand = markings.pad_in_hand;
    prompts.pad_name = markings.pad_name;
    prompts.accept = in_hand(SDL_SCANCODE_RETURN, SDL_CONTROLLER_BUTTON_A);
    prompts.back = in_hand(SDL_SCANCODE_ESCAPE, SDL_CONTROLLER_BUTTON_B);
    prompts.pause = in_hand(SDL_SCANCODE_ESCAPE, SDL_CONTROLLER_BUTTON_START);
    prompts.previous_tab = in_hand(SDL_SCANCODE_Q, SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
    prompts.next_tab = in_hand(SDL_SCANCODE_E, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    prompts.retry = in_hand(SDL_SCANCODE_R, SDL_CONTROLLER_BUTTON_Y);
    prompts.clear = in_hand(SDL_SCANCODE_DELETE, SDL_CONTROLLER_BUTTON_X);
    for (std::size_t row = 0; row < bindings.rows.size(); ++row) {
        for (std::size_t slot = 0; slot < view::binding_slots; ++slot)
            prompts.labels.rows[row][slot] = label_of(bindings.rows[row][slot], markings);
    }
    return prompts;
}

}  // namespace swathe::platform
