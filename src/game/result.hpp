#pragma once

#include <array>
#include <cstdint>
#include <string_view>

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

inline constexpr std::array<std::string_view, 3> ending_names{"none", "death", "finish"};

}  // namespace swathe::game
