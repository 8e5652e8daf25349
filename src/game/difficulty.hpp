#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace swathe::game {

enum class Difficulty : std::uint8_t { easy, normal, hard };
inline constexpr std::array<std::string_view, 3> difficulty_names{"easy", "normal", "hard"};

[[nodiscard]] constexpr std::string_view name_of(Difficulty difficulty) {
    return difficulty_names[static_cast<std::size_t>(difficulty)];
}

// In one line, for a menu.
[[nodiscard]] constexpr std::string_view description_of(Difficulty difficulty) {
    constexpr std::array<std::string_view, 3> lines{
        "Softer, slower blows from fewer at once, and more to pick up. Less score.",
        "The game as it is meant to be played.",
        "Harder, quicker blows from more at once, and the worst come sooner. More score."};
    return lines[static_cast<std::size_t>(difficulty)];
}

}  // namespace swathe::game
