#pragma once

#include <optional>

#include "game/result.hpp"
#include "view/run_choice.hpp"

namespace swathe::view {

// What runs must share to be ranked against each other.
struct Contest {
    Mode mode = Mode::arena;
    std::string level;                                       // a built-in one's name, or a file's whole path
    game::Difficulty difficulty = game::Difficulty::normal;  // always that, for Course
    std::string day;                                         // as 2026-12-31, for the daily seed
    int swarm = 0;                                           // enemies, in Swarm
    bool vr = false;

    bool operator==(const Contest&) const = default;
};

// The level that it names, or else its mode's own.
[[nodiscard]] std::string level_of(const RunChoice& choice);
[[nodiscard]] Contest contest_of(const RunChoice& choice, const std::string& today, bool vr = false);

struct Record {
    Contest contest;
    game::Result result;
    std::uint64_t seed = 0;
    std::string date;         // as 2026-12-31
    float game_speed = 1.0f;  // the slowest at which any of it was played

    bool operator==(const Record&) const = default;
};

inline constexpr std::size_t places_in_a_table = 10;

// Best first: by time in Course, and otherwise by score.
[[nodiscard]] std::vector<Record> table_of(const std::vector<Record>& records, const Contest& contest);
// Where it would stand in its table, counting from 0. None if too low, or if it achieved nothing.
[[nodiscard]] std::optional<std::size_t> place_of(const std::vector<Record>& records, const Record& record);

}  // namespace swathe::view
