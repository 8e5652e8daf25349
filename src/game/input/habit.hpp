#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace swathe::game {

// How the bot plays. All but the first are the ruts that the rules should discourage.
enum class Habit : std::uint8_t { mixed, rifle, raygun, blade, circling, camping };
inline constexpr std::array<std::string_view, 6> habit_names{"mixed", "rifle",    "raygun",
                                                             "blade", "circling", "camping"};

}  // namespace swathe::game
