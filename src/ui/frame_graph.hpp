#pragma once

#include "core/lap.hpp"
#include "view/draw_list.hpp"

namespace swathe::ui {

// Where one frame's time went.
struct FrameCost {
    std::array<float, all_laps> stages{};  // ms
    float period = 0.0f;                   // ms since the frame before, waiting included

    [[nodiscard]] float work() const;
};

// The last two seconds of frames as stacked columns, against the budget for 60 a second.
class FrameGraph {
public:
    static constexpr float budget = 1000.0f / 60.0f;  // ms
    static constexpr std::size_t frames_kept = 120;

    void add(const FrameCost& frame) { frames_[added_++ % frames_kept] = frame; }
    // Of the last half second's worth.
    [[nodiscard]] FrameCost mean() const;
    // The milliseconds at the top: twice the budget, doubled until all but the odd spike fits.
    [[nodiscard]] float scale() const;

    void paint_columns(view::DrawList& list, glm::vec2 anchor, glm::vec2 corner, glm::vec2 size) const;
    // In two columns.
    void paint_legend(view::DrawList& list, glm::vec2 anchor, glm::vec2 corner, glm::vec2 cell) const;

private:
    [[nodiscard]] std::size_t count() const { return std::min(added_, frames_kept); }
    // 0 is the newest.
    [[nodiscard]] const FrameCost& back(std::size_t age) const {
        return frames_[(added_ - 1 - age) % frames_kept];
    }

    std::array<FrameCost, frames_kept> frames_{};
    std::size_t added_ = 0;
};

}  // namespace swathe::ui
