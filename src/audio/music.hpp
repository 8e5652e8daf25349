#pragma once

#include <mutex>
#include <utility>

#include "forge/music/band.hpp"

namespace swathe::audio {

// The band, directed from one thread and played on another. It outlives any one sound device.
class Music {
public:
    void direct(const forge::music::Direction& direction,
                std::optional<forge::music::Sting> sting = std::nullopt) {
        const std::scoped_lock lock(mutex_);
        direction_ = direction;
        if (sting) sting_ = sting;
    }

    // Until it is first directed, it leaves the samples as they are.
    void play(std::span<float> stereo) {
        std::unique_lock lock(mutex_);
        const std::optional<forge::music::Direction> direction = direction_;
        const std::optional<forge::music::Sting> sting = std::exchange(sting_, std::nullopt);
        lock.unlock();
        if (!band_) band_.emplace();
        if (sting) band_->sting(*sting);
        if (direction) band_->play(*direction, stereo);
    }

private:
    std::optional<forge::music::Band> band_;  // made by the thread that plays it, so nothing waits
    std::mutex mutex_;                        // for those below
    std::optional<forge::music::Direction> direction_;
    std::optional<forge::music::Sting> sting_;
};

}  // namespace swathe::audio
