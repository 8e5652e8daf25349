#pragma once

#include <optional>

#include "crowd/walk_field.hpp"

namespace swathe::crowd {

// The fast marching method (Sethian 1996) over a walk field, one cell at a time, so that it can stop for the
// tick anywhere. Unlike Dijkstra's search it is not tied to the grid's directions. Buckets stand in for a
// heap (Yatziv, Bartesaghi and Sapiro 2006).
class March {
public:
    struct Reached {
        CellId cell;
        float cost;          // m of open ground that the way to the goal is worth
        glm::vec2 downhill;  // x and z toward the goal; not of unit length, and zero at the goal
    };

    void start(const WalkField& field, CellId goal);
    // The cheapest cell not yet reached, until there is none.
    [[nodiscard]] std::optional<Reached> next(const WalkField& field);

private:
    struct Node {
        float cost = 0.0f;       // cells
        std::uint32_t mark = 0;  // pass_ once queued and pass_ + 1 once reached, so nothing needs clearing
    };

    using Falls = std::array<float, 4>;  // how much cheaper the neighbour on each side is

    [[nodiscard]] float cost_of(CellId id) const;
    [[nodiscard]] float cost_through(const Cell& cell, Side side) const;
    Falls spread(const WalkField& field, CellId id);
    Falls spread_on_a_plain(const WalkField& field, CellId id);
    void relax(const WalkField& field, CellId id, Side from);
    void offer(const WalkField& field, CellId id, float cost);

    std::vector<Node> nodes_;
    std::array<std::vector<CellId>, 64> buckets_;
    std::size_t bucket_ = 0, position_ = 0, queued_ = 0;
    std::uint32_t pass_ = 0;
};

}  // namespace swathe::crowd
