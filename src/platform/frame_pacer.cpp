#include "platform/frame_pacer.hpp"

#include <algorithm>
#include <thread>

namespace swathe::platform {

FramePacer::Clock::time_point FramePacer::next(Clock::time_point now, int frames_per_second) {
    const Clock::duration period = frames_per_second > 0
                                       ? Clock::duration(std::chrono::seconds(1)) / frames_per_second
                                       : Clock::duration(0);
    // A late frame moves the beat, or those after it would hurry.
    due_ = std::max(due_ + period, now);
    return due_;
}

void FramePacer::wait(int frames_per_second) {
    std::this_thread::sleep_until(next(Clock::now(), frames_per_second));
}

}  // namespace swathe::platform
