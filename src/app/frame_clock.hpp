#pragma once

#include <algorithm>

#include "core/time.hpp"

namespace swathe::app {

// Turns frames of any length into whole ticks.
class FrameClock {
public:
    // Real time beyond this many ticks in one frame is dropped, so a stall brings no burst of catching up.
    static constexpr int most_ticks = 8;

    // Returns how many ticks are due. `speed` is simulated seconds in a real one.
    int advance(double seconds, double speed = 1.0) {
        // Fast play gets few more, or ticks too slow for the speed would make every frame longer than the
        // last.
        const double most = most_ticks * std::min(speed, 2.0);
        gained_ = std::min(seconds * speed * ticks_per_second, most);
        owed_ += gained_;
        const auto due = static_cast<int>(owed_);
        owed_ -= due;
        return due;
    }
    // The share of the last tick that a frame must look back by to move evenly.
    [[nodiscard]] float lag() const { return static_cast<float>(1.0 - owed_); }
    // How far from the last frame to this one a tick ends, if that many `more` are due after it.
    [[nodiscard]] float share_of_frame(int more) const {
        return static_cast<float>(std::clamp(1.0 - (owed_ + more) / gained_, 0.0, 1.0));
    }

private:
    double owed_ = 0.0, gained_ = 1.0;  // ticks
};

}  // namespace swathe::app
