#include "core/timings.hpp"

#include <algorithm>
#include <bit>

namespace swathe {
namespace {

// Positive floats sort as their bits do. The exponent and the next eight bits give 256 bins to each doubling.
constexpr unsigned bits_within_a_bin = 15;
constexpr float shortest_time = 0x1p-20f, longest_time = 0x1p20f;  // ms: a nanosecond, and 17 minutes

constexpr std::uint32_t bin_of(float milliseconds) {
    const float held = std::clamp(milliseconds, shortest_time, longest_time);
    return (std::bit_cast<std::uint32_t>(held) - std::bit_cast<std::uint32_t>(shortest_time)) >>
           bits_within_a_bin;
}

constexpr float middle_of(std::uint32_t bin) {
    return std::bit_cast<float>(std::bit_cast<std::uint32_t>(shortest_time) +
                                ((2 * bin + 1) << (bits_within_a_bin - 1)));
}

}  // namespace

Timings::Timings() : bins_(bin_of(longest_time) + 1) {}

void Timings::add(float milliseconds) {
    least_ = empty() ? milliseconds : std::min(least_, milliseconds);
    most_ = std::max(most_, milliseconds);
    sum_ += static_cast<double>(milliseconds);
    ++count_;
    ++bins_[bin_of(milliseconds)];
}

float Timings::percentile(std::uint64_t percent) const {
    const std::uint64_t rank = (count_ * percent + 99) / 100;
    if (rank == count_) return most_;
    std::uint32_t bin = 0;
    for (std::uint64_t passed = bins_[0]; passed < rank;) passed += bins_[++bin];
    return std::clamp(middle_of(bin), least_, most_);
}

Percentiles Timings::percentiles() const {
    if (empty()) return {};
    return {static_cast<double>(percentile(50)), static_cast<double>(percentile(99)),
            static_cast<double>(most_), sum_ / static_cast<double>(count_)};
}

}  // namespace swathe
