#pragma once

#include <span>

#include "view/preferences.hpp"

namespace swathe::view {

// One preference, described once for both the settings file and the menu.
struct Setting {
    enum class Page : std::uint8_t { controls, pad, display, sound, comfort, vr };
    // `share` is shown as a percentage. A `flag` is 0 or 1, and a `choice` counts along `names`.
    enum class Kind : std::uint8_t { flag, choice, share, number, count };
    struct Range {
        float least = 0.0f, most = 1.0f, step = 1.0f;
        std::string_view unit;
        // If there is such a word, 0 is allowed too, below `least`, and is called that.
        std::string_view zero;
        std::span<const float> stops;  // for its slider, where every step would be too many
    };

    Page page;
    std::string_view key;  // as "table.name"
    std::string_view label, help;
    Kind kind;
    Range range;
    std::span<const std::string_view> names;
    float (*get)(const Preferences&);
    void (*set)(Preferences&, float);
    bool in_vr = true;  // whether it does anything in a headset
};

// In the order of the menu.
[[nodiscard]] std::span<const Setting> settings();

}  // namespace swathe::view
