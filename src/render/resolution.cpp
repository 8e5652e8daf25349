#include "render/resolution.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace swathe::render {
namespace {

constexpr double late = 1.03;     // of the time for a frame; a display's rate is never quite what it says
constexpr double at_ease = 0.85;  // below this there is room for more lines
constexpr double intended = 0.93;

// Were all of a frame's cost in its pixels, this would be exact. As it is, it falls short, and so never
// overshoots.
int scaled_lines(int lines, double cost, double least, double most) {
    return static_cast<int>(std::lround(lines * std::clamp(std::sqrt(intended / cost), least, most)));
}

}  // namespace

void Resolution::observe(double seconds, int most_lines) {
    constexpr double judged_over = 0.5;  // s
    constexpr int least_frames = 6;
    lines_ = std::clamp(lines_, std::min(aim_.least_lines, most_lines), most_lines);
    // A stall is no sign of too many pixels, so one counts for no more than a slow frame.
    const double usual = frames_ > 0 ? std::max(sum_ / frames_, bearable_) : bearable_;
    sum_ += std::min(seconds, 1.6 * usual);
    if (++frames_ < least_frames || sum_ < judged_over) return;
    const double seen = std::exchange(sum_, 0.0);
    const double frame_seconds = seen / std::exchange(frames_, 0);
    if (frame_seconds > late * bearable_) return lower(frame_seconds, most_lines);
    bearable_ = std::clamp(frame_seconds, aim_.frame_seconds, bearable_);
    before_lowering_.reset();
    raise(frame_seconds, seen, most_lines);
}

void Resolution::lower(double frame_seconds, int most_lines) {
    constexpr double most_patience = 32.0;  // s
    waited_ = 0.0;
    if (before_probing_) {
        lines_ = *std::exchange(before_probing_, std::nullopt);
        patience_ = std::max(std::min(4.0 * patience_, most_patience), aim_.least_patience);
        return;
    }
    const Trial before = before_lowering_.value_or(Trial{lines_, frame_seconds});
    before_lowering_ = before;
    const int least = std::min(aim_.least_lines, most_lines);
    if (lines_ > least) {
        lines_ = std::max(scaled_lines(lines_, frame_seconds / bearable_, 0.75, 1.0), least);
    } else if (before.lines > least && std::abs(frame_seconds / before.frame_seconds - 1.0) < late - 1.0) {
        // The time is going on something else, such as the simulation or a slow display.
        lines_ = before.lines;
        bearable_ = frame_seconds;
        before_lowering_.reset();
    }
}

void Resolution::raise(double frame_seconds, double seconds_seen, int most_lines) {
    constexpr double probe = 1.06;
    if (std::exchange(before_probing_, std::nullopt)) patience_ = 1.0;
    const double cost = frame_seconds / bearable_;
    waited_ += seconds_seen;
    if (cost < at_ease) {
        lines_ = std::min(scaled_lines(lines_, cost, 1.0, 1.15), most_lines);
    } else if (cost > 1.0 / late && waited_ >= patience_ && lines_ < most_lines) {
        // Frames that come just on time are waiting for the display, which hides any room. Only trying will
        // tell.
        before_probing_ = std::exchange(lines_, std::min(static_cast<int>(lines_ * probe), most_lines));
        waited_ = 0.0;
    }
}

}  // namespace swathe::render
