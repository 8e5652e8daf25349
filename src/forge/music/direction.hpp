#pragma once

#include <cstddef>
#include <cstdint>

namespace swathe::forge::music {

enum class Theme : std::uint8_t { title, arena, siege, course, giant, lament, triumph };
inline constexpr std::size_t theme_count = 7;

// A short phrase that is played over the rest.
enum class Sting : std::uint8_t { cleared, upgrade, death, finish };
inline constexpr std::size_t sting_count = 4;

// What the band is asked to play. It obeys when the music allows.
struct Direction {
    Theme theme = Theme::title;
    float intensity = 0.0f;  // 0 to 1
    float muffle = 0.0f;     // 0 to 1, which is as if through a wall
    bool heartbeat = false;
};

}  // namespace swathe::forge::music
