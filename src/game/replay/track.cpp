#include "game/replay/track.hpp"

#include <cassert>

namespace swathe::game {

void Track::add(const Footprint& print) {
    if (print.timed && !race_start_) race_start_ = seconds();
    clock_.push_back(seconds() + static_cast<double>(print.seconds));
    prints_.push_back(print);
}

std::size_t Track::tick_at(double seconds) const {
    return static_cast<std::size_t>(std::ranges::lower_bound(clock_, seconds) - clock_.begin());
}

bool Track::respawns_at(std::size_t tick) const {
    return tick > 0 &&
           glm::distance(prints_[tick - 1].position, prints_[tick].position) > Footprint::longest_step;
}

Footprint Track::at(double seconds) const {
    assert(!prints_.empty());
    const std::size_t tick = tick_at(seconds);
    if (tick == 0) return prints_.front();
    if (tick == prints_.size()) return prints_.back();
    const Footprint& before = prints_[tick - 1];
    Footprint print = prints_[tick];
    if (respawns_at(tick)) return print;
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
