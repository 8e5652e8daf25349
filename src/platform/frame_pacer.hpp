#pragma once

#include <chrono>

namespace swathe::platform {

// Holds frames to a rate by sleeping. They are due on a fixed beat, so waking late from one sleep shortens
// the next, and no core has to spin.
class FramePacer {
public:
    using Clock = std::chrono::steady_clock;

    // Call once a frame, before reading the input. A cap of 0 is none.
    void wait(int frames_per_second);
    // When the next frame may start. `wait` sleeps until then.
    [[nodiscard]] Clock::time_point next(Clock::time_point now, int frames_per_second);

private:
    Clock::time_point due_;
};

}  // namespace swathe::platform
