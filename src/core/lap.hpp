#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace swathe {

// The stages of a tick, and then those of a frame.
enum class Lap : std::uint8_t {
    bot,
    level,
    player,
    weapons,
    waves,
    brains,
    flow,
    steering,
    sorting,
    separation,
    footing,
    civilians,
    debris,
    effects,
    sound,
    drawing
};
inline constexpr std::size_t tick_laps = static_cast<std::size_t>(Lap::effects);
inline constexpr std::size_t all_laps = static_cast<std::size_t>(Lap::drawing) + 1;

[[nodiscard]] constexpr std::string_view name_of(Lap lap) {
    constexpr std::array<std::string_view, all_laps> names{
        "bot",     "level",      "player",  "weapons",   "waves",  "brains",  "flow",  "steering",
        "sorting", "separation", "footing", "civilians", "debris", "effects", "sound", "drawing"};
    return names[static_cast<std::size_t>(lap)];
}

class Laps;
// Does nothing with no stopwatch.
void end_lap(Laps* laps, Lap lap);

}  // namespace swathe
