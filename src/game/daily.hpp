#pragma once

#include <cstdint>
#include <string_view>

#include "core/hash.hpp"

namespace swathe::game {

// The seed that everyone plays on a day, written as 2026-12-31. It must never change, or scores of the same
// day could not be compared. It has nine digits at most, so that it is easy to pass on.
[[nodiscard]] constexpr std::uint64_t daily_seed(std::string_view day) {
    std::uint64_t bits = 0;
    for (const char letter : day) bits = scramble(bits + static_cast<unsigned char>(letter));
    return bits % 1'000'000'000;
}

}  // namespace swathe::game
