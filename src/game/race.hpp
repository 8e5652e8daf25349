#pragma once

#include <span>

#include "game/events.hpp"
#include "level/stage.hpp"

namespace swathe::game {

// The clock and checkpoints of a timed run. They must be passed in order.
class Race {
public:
    // Nobody in a headset stands quite still, so there the clock waits for a longer move.
    explicit Race(std::span<const level::Checkpoint> checkpoints, bool vr = false)
        : checkpoints_(checkpoints), sway_(vr ? 0.5f : 0.0f) {}

    void step(glm::vec3 player, float seconds, Events& events);

    [[nodiscard]] int reached() const { return static_cast<int>(reached_); }
    [[nodiscard]] bool finished() const { return reached_ == checkpoints_.size(); }
    [[nodiscard]] double seconds() const { return clock_; }
    // The height of the lower end of the stretch that is being run.
    [[nodiscard]] float lowest() const {
        return std::min(last_checkpoint().y,
                        checkpoints_[std::min(reached_, checkpoints_.size() - 1)].position.y);
    }
    [[nodiscard]] glm::vec3 last_checkpoint() const {
        return checkpoints_[std::max<std::size_t>(reached_, 1) - 1].position;
    }

private:
    std::span<const level::Checkpoint> checkpoints_;
    float sway_;  // m
    std::size_t reached_ = 0;
    glm::vec3 start_{0.0f};  // the clock waits until the player leaves it
    double clock_ = 0.0;
};

}  // namespace swathe::game
