#include "game/replay/track.hpp"

#include <cassert>

namespace swathe::game {

void Track::add(const Footprint& print) {
    if (print.timed && !race_start_) race_start_ = seconds();
    clock_.push_back(seconds() + static_cast<double>(print.seconds));
    prints_.push_back(print);
}

Footprint Track::at(double seconds) const {
    constexpr float longest_step = 3.0f;  // m; more is a respawn
    assert(!prints_.empty());
    const auto tick = static_cast<std::size_t>(std::ranges::lower_bound(clock_, seconds) - clock_.begin());
    if (tick == 0) return prints_.front();
    if (tick == prints_.size()) return prints_.back();
    const Footprint& before = prints_[tick - 1];
    Footprint print = prints_[tick];
    if (glm::distance(before.position, print.position) > longest_step) return print;
    const auto lag = static_cast<float>((clock_[tick] - seconds) / (clock_[tick] - clock_[tick - 1]));
    print.position = glm::mix(print.position, before.position, lag);
    print.yaw += lag * wrap_degrees(before.yaw - print.yaw);
    print.pitch = glm::mix(print.pitch, before.pitch, lag);
    return print;
}

std::optional<double> Track::split(int checkpoint) const {
    const auto past = std::ranges::find_if(
        prints_, [checkpoint](const Footprint& print) { return print.checkpoints > checkpoint; });
    if (past == prints_.end()) return std::nullopt;
    return past->timed ? clock_[past - prints_.begin()] - race_start() : 0.0;
}

}  // namespace swathe::game
