#pragma once

#include <optional>

#include "crowd/arrow.hpp"
#include "crowd/pieces.hpp"

namespace swathe::crowd {

// The fast marching method (Sethian 1996) over a walk field, one cell at a time, so that it can stop for the
// tick anywhere. Unlike Dijkstra's search it is not tied to the grid's directions. Buckets stand in for a
// heap (Yatziv, Bartesaghi and Sapiro 2006).
//
// It goes in tiers: every cell that can walk to the goal, then every cell that is one climb from those, and
// so on. So no walk, however long, gives way to a climb.
class March {
public:
    struct Reached {
        CellId cell;         // no_cell after a turn that went on looking for a climb
        float cost;          // m of open ground that the way to the goal is worth
        glm::vec2 downhill;  // x and z toward the goal; not of unit length, and zero at the goal
        Way way;
    };

    void start(const WalkField& field, CellId goal);
    // A march that keeps to one piece, from goals just outside it. Their costs are in metres, from
    // `least_cost` to about 15 more.
    void start_within(const WalkField& field, std::span<const PieceId> owners, PieceId piece,
                      float least_cost);
    void add_goal(const WalkField& field, CellId goal, float cost);
    // The cheapest cell not yet reached, until there is none.
    [[nodiscard]] std::optional<Reached> next(const WalkField& field);

private:
    struct Node {
        float cost = 0.0f;       // cells
        std::uint32_t mark = 0;  // pass_ once queued and pass_ + 1 once reached, so nothing needs clearing
    };

    using Falls = std::array<float, 4>;  // how much cheaper the neighbour on each side is

    void clear(const WalkField& field);
    [[nodiscard]] bool may_enter(CellId id) const { return owners_.empty() || owners_[id] == piece_; }
    [[nodiscard]] float cost_of(CellId id) const;
    [[nodiscard]] float cost_through(const Cell& cell, Side side) const;
    Falls spread(const WalkField& field, CellId id);
    Falls spread_on_a_plain(const WalkField& field, CellId id);
    void spread_to_eaves(const WalkField& field, CellId id, Side side);
    [[nodiscard]] float cost_below(CellId rim) const;
    Reached climb_to_next_rim(const WalkField& field);
    void relax(const WalkField& field, CellId id, Side from);
    void offer(const WalkField& field, CellId id, float cost);
    void queue(const WalkField& field, CellId id, float cost);

    std::span<const PieceId> owners_;  // empty if it may go anywhere
    PieceId piece_ = no_piece;
    std::vector<Node> nodes_;
    std::array<std::vector<CellId>, 64> buckets_;
    std::size_t bucket_ = 0, position_ = 0, queued_ = 0;
    std::vector<CellId> rims_;  // cells that might be climbed to, in the order that they were reached
    std::size_t rim_ = 0, rims_in_tier_ = 0;
    float cheapest_rim_ = 0.0f;  // of this tier
    std::uint32_t pass_ = 0;
};

}  // namespace swathe::crowd
