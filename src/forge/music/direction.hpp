#pragma once

#include <cstddef>
#include <cstdint>

namespace swathe::forge::music {

enum class Theme : std::uint8_t { title, arena, siege, course, giant, lament, triumph };
inline constexpr std::size_t theme_count = static_cast<std::size_t>(Theme::triumph) + 1;

// A short phrase that is played over the rest.
enum class Sting : std::uint8_t { cleared, upgrade, death, finish };
inline constexpr std::size_t sting_count = static_cast<std::size_t>(Sting::finish) + 1;

// What the band is asked to play. It obeys when the music allows.
struct Direction {
    Theme theme = Theme::title;
    float intensity = 0.0f;  // 0 to 1
    float muffle = 0.0f;     // 0 to 1, which is as if through a wall
    bool heartbeat = false;
};

}  // namespace swathe::forge::music
