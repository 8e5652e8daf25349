#pragma once

#include <cstdint>

namespace swathe::audio {

// What is in front of the game.
enum class Backdrop : std::uint8_t {
    none,
    title,    // the world is far off, behind the title's music
    paused,   // the world's sounds hold where they are, and the music goes on, muffled
    offer,    // the same, while an upgrade is chosen
    results,  // the music comes to rest
};

[[nodiscard]] constexpr bool holds_the_world(Backdrop backdrop) {
    return backdrop == Backdrop::paused || backdrop == Backdrop::offer;
}

}  // namespace swathe::audio
