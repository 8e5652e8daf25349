#pragma once

#include "crowd/far_flow.hpp"

namespace swathe::crowd {

// Arrows from every cell toward one moving goal. Three marches run side by side, each redrawing its own ring
// over and over: the nearer the ring, the fresher its arrows. Work is counted in cells, never timed.
// On a large field, a FarFlow takes the place of the outer ring.
class Flow {
public:
    // At 60 ticks a second, an arrow this near follows the goal of at most 0.25 s ago.
    static constexpr std::size_t near_cells = 7000;
    // A field with more cells than this is large.
    static constexpr std::size_t most_marched = 200'000;

    // Forgets every arrow. Call it whenever the field changes.
    void reset(const WalkField& field, Workers* workers = nullptr);
    // Does one tick's share. The goal may be in the air: the arrows lead to the ground under it.
    // With workers, the outer ring is marched beside the others, to the same result.
    // Far off on a large field, arrows are kept up only round the `occupied` cells.
    void update(const WalkField& field, glm::vec3 goal, Workers* workers = nullptr,
                std::span<const CellId> occupied = {});
    // Draws every arrow now, however long that takes.
    void complete(const WalkField& field, glm::vec3 goal, Workers* workers = nullptr);
    // The same in two parts. On a large field the second takes longer, and is only needed for a crowd that
    // starts all over it.
    void catch_up(const WalkField& field, glm::vec3 goal);
    void draw_far_arrows(const WalkField& field, Workers* workers = nullptr);

    [[nodiscard]] std::span<const Arrow> arrows() const { return arrows_; }
    // Where the cell's own arrow is not being kept up, this is a rougher one that is.
    [[nodiscard]] Arrow way_from(const WalkField& field, CellId cell) const;
    // The cell that the arrows are being drawn to, or no_cell.
    [[nodiscard]] CellId goal() const { return goal_; }
    // Whether this is ground for agents to start from: the goal's own island, or the ground below if the goal
    // is on a perch. No other roof is, and nor is the inside of a solid.
    [[nodiscard]] bool is_home(const WalkField& field, CellId cell) const;

private:
    struct Stroke {
        CellId cell;
        Arrow arrow;
    };
    struct alignas(64) Ring {  // two threads must not share a cache line
        std::size_t cells, cells_per_tick;
        March march;
        std::vector<Stroke> strokes;  // marched, and not yet drawn
        bool ran_out = false;
        std::size_t drawn = 0;
        std::uint32_t started = 0;  // the tick whose goal it leads to; 0 between passes
    };

    void aim(const WalkField& field, glm::vec3 goal);
    void advance(Ring& ring, const WalkField& field, std::size_t cells) const;
    void draw(Ring& ring, const WalkField& field);
    void notice_island(const WalkField& field, CellId cell);
    void erase_stale(std::size_t cells);
    void march_whole(Ring& ring, const WalkField& field);
    [[nodiscard]] bool is_fine(CellId cell) const { return drawn_for_[cell] >= fine_since_; }
    void draw_piece(const WalkField& field, PieceId piece, March& march);
    void tend_far_arrows(const WalkField& field, std::span<const CellId> occupied);

    std::vector<Arrow> arrows_;
    std::vector<std::uint32_t> drawn_for_;  // the `started` of the ring that drew each arrow, or 0
    std::array<Ring, 3> rings_{};
    CellId goal_ = no_cell;
    CellId mainland_ = no_cell;  // a cell of the largest island that has led to the goal
    std::uint32_t tick_ = 0;
    std::uint32_t stale_before_ = 0;  // the start of the last pass that ran out of cells
    std::size_t erased_ = 0;

    std::optional<FarFlow> far_;
    CellId largest_island_ = no_cell;  // one of its cells
    std::uint32_t fine_since_ = 1;     // the start of the middle ring's last whole pass
    std::size_t tended_ = 0;           // the last of the occupied cells to be looked at
};

}  // namespace swathe::crowd
