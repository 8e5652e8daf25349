#pragma once

#include <string>

#include "game/result.hpp"
#include "game/setup.hpp"

namespace swathe::game {

inline constexpr std::string_view replay_extension = ".swr";
// Raise this only for a change that an earlier version would misread. It skips what it does not know.
inline constexpr int replay_format = 1;
// Raise this once between releases, if the same commands no longer give the same run. A test insists on it.
inline constexpr int rules_version = 1;

// What the game itself does not know about a run.
struct Occasion {
    std::string mode;         // of the menu
    std::string day;          // whose daily seed it is, as 2026-12-31; otherwise empty
    std::string date;         // when it was played
    float game_speed = 1.0f;  // the slowest at which any of it was

    bool operator==(const Occasion&) const = default;
};

// A built-in level or model by its name, or a file by its absolute path.
struct Source {
    std::string name;
    std::uint64_t hash = 0;  // of the file

    bool operator==(const Source&) const = default;
    [[nodiscard]] bool is_a_file() const { return name.find_first_of("./") != std::string::npos; }
};

// What a run's stage and enemy were made from.
struct Sources {
    Source level{"arena"}, enemy;
    std::vector<Source> elevation;
    std::optional<double> latitude, longitude;  // of the centre of a map
    std::optional<float> radius;                // m
};

// All that a replay tells without being played.
struct ReplayHead {
    int format = replay_format, rules = rules_version;
    std::string program;  // the version that made it
    Setup setup;          // with no stage or enemy
    int blocks = 0;       // along a side of the first arena
    Sources sources;
    Occasion occasion;
    Result result;
    std::uint64_t state_hash = 0;  // at the end
    // Why this version cannot play its commands, as "it was made ...". Empty if it can.
    std::string misfit;
};

}  // namespace swathe::game
