#pragma once

#include <algorithm>

#include "core/time.hpp"

namespace swathe::app {

// Turns frames of any length into whole ticks.
class FrameClock {
public:
    // Time beyond this many ticks in one frame is dropped, so a stall brings no burst of catching up.
    static constexpr int most_ticks = 8;

    // Returns how many ticks are due.
    int advance(double seconds) {
        owed_ += std::min(seconds * ticks_per_second, double{most_ticks});
        const auto due = static_cast<int>(owed_);
        owed_ -= due;
        return due;
    }
    // The share of the last tick that a frame must look back by to move evenly.
    [[nodiscard]] float lag() const { return static_cast<float>(1.0 - owed_); }

private:
    double owed_ = 0.0;  // ticks
};

}  // namespace swathe::app
