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

}  // namespace swathe::game
