#pragma once

#include <chrono>
#include <utility>

#include "core/lap.hpp"

namespace swathe {

// A stopwatch that splits wall time between stages. What is timed never reads it, and so stays deterministic.
class Laps {
public:
    using Milliseconds = std::array<float, all_laps>;

    // The time since the last lap belongs to no stage.
    void resume() { last_ = Clock::now(); }
    // Adds the time since the last lap to a stage.
    void end(Lap lap) {
        const Clock::time_point before = std::exchange(last_, Clock::now());
        spent_[static_cast<std::size_t>(lap)] +=
            std::chrono::duration<float, std::milli>(last_ - before).count();
    }
    // The sums since they were last taken.
    [[nodiscard]] Milliseconds take() { return std::exchange(spent_, {}); }

private:
    using Clock = std::chrono::steady_clock;

    Clock::time_point last_ = Clock::now();
    Milliseconds spent_{};
};

}  // namespace swathe
