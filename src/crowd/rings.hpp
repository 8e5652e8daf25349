#pragma once

#include "crowd/far_flow.hpp"

namespace swathe::crowd {

// The work behind a Flow, whose header says what each function does. Three marches run side by side, each
// redrawing its own ring over and over: the nearer the ring, the fresher its arrows. On a large field, a
// FarFlow takes the place of the outer ring.
class Rings {
public:
    void reset(const WalkField& field, Workers* workers);
    void update(const WalkField& field, glm::vec3 goal, Workers* workers, std::span<const CellId> occupied);
    void catch_up(const WalkField& field, glm::vec3 goal);
    void draw_far_arrows(const WalkField& field, Workers* workers);

    [[nodiscard]] std::span<const Arrow> arrows() const { return arrows_; }
    [[nodiscard]] Arrow way_from(const WalkField& field, CellId cell) const;
    [[nodiscard]] CellId goal() const { return goal_; }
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
