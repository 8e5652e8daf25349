#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "game/difficulty.hpp"

namespace swathe::view {

enum class Mode : std::uint8_t { arena, siege, course, swarm };
inline constexpr std::array<std::string_view, 4> mode_names{"arena", "siege", "course", "swarm"};

inline constexpr int smallest_swarm = 100, largest_swarm = 100'000;

// What the menus ask to be played. The last one is remembered.
struct RunChoice {
    Mode mode = Mode::arena;
    game::Difficulty difficulty = game::Difficulty::normal;
    bool daily = false;  // today's seed, which is the same for everyone
    // A file, or the name of a built-in level. Without one: the town for Siege, the course for Course, or the
    // arena.
    std::string level;
    std::vector<std::string> elevation;  // files, for a map
    std::string enemy;                   // a model's file, in place of the husk
    int swarm = 2000;
    bool invulnerable = false;  // in Swarm

    bool operator==(const RunChoice&) const = default;
};

}  // namespace swathe::view
