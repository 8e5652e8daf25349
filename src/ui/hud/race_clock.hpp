#pragma once

#include <optional>
#include <string>

#include "game/events.hpp"
#include "ui/painter.hpp"

namespace swathe::ui {

// The time and the checkpoints of a race.
class RaceClock {
public:
    // Call first in every tick. It changes with no event, ten times a second.
    bool follow(glm::vec3 player, float now);
    bool take(const game::CheckpointReached& checkpoint, float now);
    // Over the ghost, at the checkpoint that it has just taken.
    void set_lead(float seconds) { lead_ = seconds; }

    [[nodiscard]] bool running() const {
        return checkpoint_ && checkpoint_->checkpoint + 1 < checkpoint_->checkpoints;
    }
    [[nodiscard]] bool finished() const { return checkpoint_ && !running(); }
    // Only while it is running.
    void paint(view::DrawList& list) const;
    // In a headset, in place of that. The split is news for a moment too.
    void paint_on_wrist(view::DrawList& list) const;
    void paint_split(view::DrawList& list) const;

private:
    [[nodiscard]] std::string reading() const;
    [[nodiscard]] std::string progress() const;
    void paint_stretches(const Painter& painter, glm::vec2 corner) const;
    // On one baseline, between those two places.
    void paint_lead(const Painter& painter, glm::vec2 left, float right, float word_size) const;

    std::optional<game::CheckpointReached> checkpoint_;
    std::optional<float> lead_;  // s
    glm::vec3 player_{0.0f};
    float now_ = 0.0f, set_at_ = 0.0f;
    bool on_the_line_ = false;  // it waits for the first move
};

}  // namespace swathe::ui
