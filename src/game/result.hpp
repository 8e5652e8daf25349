#pragma once

#include <cstdint>

namespace swathe::game {

// How a run stands, or how it ended.
struct Result {
    enum class Ending : std::uint8_t { none, death, finish };

    Ending ending = Ending::none;
    int wave = 0;
    std::int64_t ticks = 0, kills = 0, slices = 0, score = 0;
    double race_seconds = 0.0;

    bool operator==(const Result&) const = default;
};

}  // namespace swathe::game
