#pragma once

#include <memory>

#include "crowd/arrow.hpp"
#include "crowd/walk_field.hpp"
#include "crowd/workers.hpp"

namespace swathe::crowd {

class Rings;

// Arrows from every cell toward one moving goal; the nearer the cell, the fresher its arrow. Work is counted
// in cells, never timed. Every call takes the field that the flow was made for, or last reset to.
class Flow {
public:
    // At 60 ticks a second, an arrow this near follows the goal of at most 0.25 s ago.
    static constexpr std::size_t near_cells = 7000;
    // A field with more cells than this is large.
    static constexpr std::size_t most_marched = 200'000;

    // For no field, until reset().
    Flow();
    // With every arrow drawn.
    Flow(const WalkField& field, glm::vec3 goal, Workers* workers = nullptr);
    Flow(Flow&&) noexcept;
    Flow& operator=(Flow&&) noexcept;
    ~Flow();

    // Forgets every arrow. Call it whenever the field changes.
    void reset(const WalkField& field, Workers* workers = nullptr);
    // Does one tick's share. The goal may be in the air: the arrows lead to the ground under it.
    // With workers, the furthest arrows are drawn beside the others, to the same result.
    // Far off on a large field, arrows are kept up only round the `occupied` cells: pass Agents::cells().
    void update(const WalkField& field, glm::vec3 goal, Workers* workers = nullptr,
                std::span<const CellId> occupied = {});
    // Draws every arrow now, however long that takes.
    void complete(const WalkField& field, glm::vec3 goal, Workers* workers = nullptr);
    // The same in two parts. On a large field the second takes longer, and is only needed for a crowd that
    // starts all over it.
    void catch_up(const WalkField& field, glm::vec3 goal);
    void draw_far_arrows(const WalkField& field, Workers* workers = nullptr);

    // One for each cell of the field.
    [[nodiscard]] std::span<const Arrow> arrows() const;
    // Where the cell's own arrow is not being kept up, this is a rougher one that is.
    [[nodiscard]] Arrow way_from(const WalkField& field, CellId cell) const;
    // The cell that the arrows are being drawn to, or no_cell.
    [[nodiscard]] CellId goal() const;
    // Whether this is ground for agents to start from: the goal's own island, or the ground below if the goal
    // is on a perch. No other roof is, and nor is the inside of a solid.
    [[nodiscard]] bool is_home(const WalkField& field, CellId cell) const;

private:
    std::unique_ptr<Rings> rings_;
};

}  // namespace swathe::crowd
