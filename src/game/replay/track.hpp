#pragma once

#include <optional>
#include <vector>

#include "game/replay/footprint.hpp"

namespace swathe::game {

// A run's footprints, one for each tick, by the world's clock.
class Track {
public:
    void add(const Footprint& print);

    [[nodiscard]] std::size_t size() const { return prints_.size(); }
    [[nodiscard]] const Footprint& operator[](std::size_t tick) const { return prints_[tick]; }
    [[nodiscard]] double seconds() const { return clock_.empty() ? 0.0 : clock_.back(); }
    // When a tick ended.
    [[nodiscard]] double clock(std::size_t tick) const { return clock_[tick]; }
    // The one under way then, or size() after the end.
    [[nodiscard]] std::size_t tick_at(double seconds) const;
    // Whether the player came there at one bound, as after a fall.
    [[nodiscard]] bool respawns_at(std::size_t tick) const;
    // Between ticks too. Before the start and after the end, it stands still. The track must not be empty.
    [[nodiscard]] Footprint at(double seconds) const;

    // When the race's clock started, or 0 if there was none.
    [[nodiscard]] double race_start() const { return race_start_.value_or(0.0); }
    // What that clock showed at a checkpoint, counting from 0. None if it was never reached.
    [[nodiscard]] std::optional<double> split(int checkpoint) const;

private:
    std::vector<Footprint> prints_;
    std::vector<double> clock_;  // s at the end of each tick
    std::optional<double> race_start_;
};

}  // namespace swathe::game
