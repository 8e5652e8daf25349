#pragma once

#include "crowd/march.hpp"

namespace swathe::crowd {

// The way to the goal from one cell. Four bytes, so that a vector lane gathers it in one load.
struct Arrow {
    static constexpr float distance_unit = 0.125f;  // m
    static constexpr std::uint16_t no_way = 0xffff;

    std::int8_t x = 0, z = 0;  // a direction of length 127, or zero
    std::uint16_t distance = no_way;

    [[nodiscard]] bool reaches() const { return distance != no_way; }
    [[nodiscard]] float metres() const { return static_cast<float>(distance) * distance_unit; }
};

// Arrows from every cell toward one moving goal. Three marches run side by side, each redrawing its own ring
// over and over: the nearer the ring, the fresher its arrows. Work is counted in cells, never timed.
class Flow {
public:
    // At 60 ticks a second, an arrow this near follows the goal of at most 0.25 s ago.
    static constexpr std::size_t near_cells = 7000;

    // Forgets every arrow. Call it whenever the field changes.
    void reset(const WalkField& field);
    // Does one tick's share. The goal may be in the air: the arrows lead to the ground under it.
    void update(const WalkField& field, glm::vec3 goal);
    // Draws every arrow now, however long that takes.
    void complete(const WalkField& field, glm::vec3 goal);

    [[nodiscard]] std::span<const Arrow> arrows() const { return arrows_; }

private:
    struct Ring {
        std::size_t cells, cells_per_tick;
        March march;
        std::size_t drawn = 0;
        std::uint32_t started = 0;  // the tick whose goal it leads to; 0 between passes
    };

    void aim(const WalkField& field, glm::vec3 goal);
    void advance(Ring& ring, const WalkField& field, std::size_t cells);
    void erase_stale(std::size_t cells);

    std::vector<Arrow> arrows_;
    std::vector<std::uint32_t> drawn_for_;  // the `started` of the ring that drew each arrow
    std::array<Ring, 3> rings_{};
    CellId goal_ = no_cell;
    std::uint32_t tick_ = 0;
    std::uint32_t stale_before_ = 0;  // the start of the last pass that ran out of cells
    std::size_t erased_ = 0;
};

}  // namespace swathe::crowd
