#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace swathe::game {

// docs/progression.md says what each does.
enum class Upgrade : std::uint8_t {
    ricochet,
    shrapnel,
    overclock,
    prism,
    well,
    capacitor,
    crescent,
    whirlwind,
    long_edge,
    wake,
    aftershock,
    thrusters,
    dynamo,
    second_life,
    plating,
    backlash,
    scavenger,
    arc,
    overload,
    amplifier
};
// As they are written in options, traces and replays.
inline constexpr std::array<std::string_view, 20> upgrade_names{
    "ricochet",  "shrapnel",  "overclock", "prism",      "well",      "capacitor", "crescent",
    "whirlwind", "long_edge", "wake",      "aftershock", "thrusters", "dynamo",    "second_life",
    "plating",   "backlash",  "scavenger", "arc",        "overload",  "amplifier"};
inline constexpr std::size_t upgrade_count = upgrade_names.size();

[[nodiscard]] constexpr std::size_t index_of(Upgrade upgrade) {
    return static_cast<std::size_t>(upgrade);
}
[[nodiscard]] constexpr std::string_view name_of(Upgrade upgrade) {
    return upgrade_names[index_of(upgrade)];
}

// How often each has been taken.
using Ranks = std::array<int, upgrade_count>;

}  // namespace swathe::game
