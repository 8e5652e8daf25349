#pragma once

#include "core/laps.hpp"
#include "core/timings.hpp"

namespace swathe::app {

// Where a run's time goes. The summary and the overlay both read it, so they cannot disagree.
class StageTimes {
public:
    // `work` is given the stopwatch, and ends a lap after each stage of the tick.
    template <class Work>
    void time_tick(const Work& work) {
        watch_.resume();
        work(watch_);
        file_tick();
    }
    // For a stage outside the tick.
    template <class Work>
    void time(Lap lap, const Work& work) {
        watch_.resume();
        work();
        watch_.end(lap);
        file(static_cast<std::size_t>(lap), watch_.take());
    }
    // Each stage's sum since the last call, over however many ticks that was.
    [[nodiscard]] Laps::Milliseconds end_frame() { return std::exchange(frame_, {}); }

    [[nodiscard]] const Timings& ticks() const { return ticks_; }
    [[nodiscard]] const Timings& operator[](Lap lap) const { return stages_[static_cast<std::size_t>(lap)]; }

private:
    void file_tick();
    void file(std::size_t stage, const Laps::Milliseconds& spent);

    Laps watch_;
    Timings ticks_;
    std::array<Timings, all_laps> stages_;
    Laps::Milliseconds frame_{};
};

}  // namespace swathe::app
