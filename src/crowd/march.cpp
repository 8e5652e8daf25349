#include "crowd/march.hpp"

#include "crowd/large_pages.hpp"
#include "crowd/passage.hpp"

namespace swathe::crowd {
namespace {

constexpr float unreached = 1e9f;
constexpr float buckets_per_cell = 2.0f;
constexpr float rim_cost = 2.0f;  // keeps streams off walls and ledges

// The cost of a cell that a front reaches from neighbours of cost a along one axis and b along the other.
float solve(float a, float b, float step) {
    const float gap = std::min(std::abs(a - b), step);
    return std::min(a, b) + 0.5f * (gap + std::sqrt(2.0f * step * step - gap * gap));
}

}  // namespace

void March::clear(const WalkField& field) {
    reserve_large(nodes_, field.cells().size());
    if (nodes_.size() < field.cells().size()) nodes_.resize(field.cells().size());
    // A bucket holds one front, which is seldom longer than the way round the field.
    const auto longest_front = static_cast<std::size_t>(8.0 * std::sqrt(nodes_.size()));
    for (std::vector<CellId>& bucket : buckets_) {
        bucket.clear();
        bucket.reserve(longest_front);
    }
    rims_.clear();
    rims_.reserve(nodes_.size());
    bucket_ = position_ = queued_ = rim_ = rims_in_tier_ = 0;
    pass_ += 2;
}

void March::start(const WalkField& field, CellId goal) {
    clear(field);
    owners_ = {};
    offer(field, goal, 0.0f);
}

void March::start_within(const WalkField& field, std::span<const PieceId> owners, PieceId piece,
                         float least_cost) {
    clear(field);
    owners_ = owners;
    piece_ = piece;
    bucket_ = static_cast<std::size_t>(std::max(least_cost, 0.0f) / cell_size * buckets_per_cell);
}

void March::add_goal(const WalkField& field, CellId goal, float cost) {
    queue(field, goal, std::max(cost, 0.0f) / cell_size);
}

inline void March::offer(const WalkField& field, CellId id, float cost) {
    if (may_enter(id)) queue(field, id, cost);
}

inline void March::queue(const WalkField& field, CellId id, float cost) {
    const auto bucket_of = [this](float value) {
        return std::max(bucket_, static_cast<std::size_t>(static_cast<int>(value * buckets_per_cell)));
    };
    const Node before = nodes_[id];
    const bool queued = before.mark == pass_;
    nodes_[id] = {queued ? std::min(cost, before.cost) : cost, pass_};
    const std::size_t bucket = bucket_of(cost);
    if (queued && bucket >= bucket_of(before.cost)) return;
    // A front crosses memory against the grain, so ask now for what this cell will need in its turn.
    if (!field.plain(id)) __builtin_prefetch(&field[id]);
    __builtin_prefetch(&nodes_[std::min<std::size_t>(id + 2 * tile_cells, nodes_.size() - 1)]);
    __builtin_prefetch(&nodes_[id - std::min<CellId>(id, 2 * tile_cells)]);
    buckets_[bucket % buckets_.size()].push_back(id);
    ++queued_;
}

// Arithmetic, since a branch on whether a cell has been reached is mispredicted half of the time.
inline float March::cost_of(CellId id) const {
    return nodes_[id].cost + static_cast<float>(nodes_[id].mark != pass_ + 1) * unreached;
}

inline float March::cost_through(const Cell& cell, Side side) const {
    if (!can_leave(cell, side)) return unreached;
    return cost_of(cell.neighbours[side]) + (cell.link(side) == Link::drop ? drop_cost : 0.0f);
}

// Solves for a cell's cost from the neighbour that was just reached, and the cheaper of the two across from
// it.
inline void March::relax(const WalkField& field, CellId id, Side from) {
    const Cell& cell = field[id];

    const auto across = static_cast<Side>(from ^ 2U);
    const float a = cost_through(cell, from);
    const float b = std::min(cost_through(cell, across), cost_through(cell, opposite(across)));
    if (a < unreached) offer(field, id, solve(a, b, cell.open() ? 1.0f : rim_cost));
}

// A cell's own link runs on under a deck, so it does not name the cells that drop from the deck's edge.
void March::spread_to_eaves(const WalkField& field, CellId id, Side side) {
    const WalkField::Column column = field.column_beside(field[id], side);
    for (CellId other = column.begin; other < column.end; ++other) {
        const Cell& eave = field[other];
        const Side back = opposite(side);
        if (eave.neighbours[back] == id && eave.link(back) == Link::drop && nodes_[other].mark != pass_ + 1)
            relax(field, other, back);
    }
}

inline March::Falls March::spread(const WalkField& field, CellId id) {
    const Cell& cell = field[id];
    Falls falls{};
    bool rim = false;
    for (const Side side : sides) {
        const CellId neighbour = cell.neighbours[side];
        if ((cell.landings >> side & 1) != 0 && cell.link(side) != Link::climb)
            spread_to_eaves(field, id, side);
        rim |= neighbour == no_cell || (cell.link(side) == Link::drop && nodes_[neighbour].mark != pass_ + 1);
        if (neighbour == no_cell) continue;
        if (nodes_[neighbour].mark == pass_ + 1) {
            falls[side] = std::max(nodes_[id].cost - cost_through(cell, side), 0.0f);
        } else {
            relax(field, neighbour, opposite(side));
        }
    }
    if (rim) rims_.push_back(id);
    return falls;
}

// The same, where ids and costs follow from arithmetic alone.
inline March::Falls March::spread_on_a_plain(const WalkField& field, CellId id) {
    constexpr std::array<int, 4> steps{-1, 1, -tile_cells, tile_cells};
    const float cost = nodes_[id].cost;
    Falls falls{};
    for (const Side side : sides) {
        const CellId neighbour = id + steps[side];
        if (nodes_[neighbour].mark == pass_ + 1) {
            falls[side] = std::max(cost - nodes_[neighbour].cost, 0.0f);
        } else {
            const int across = steps[side ^ 2U];
            offer(field, neighbour,
                  solve(cost, std::min(cost_of(neighbour + across), cost_of(neighbour - across)), 1.0f));
        }
    }
    return falls;
}

inline float March::cost_below(CellId rim) const {
    return cheapest_rim_ + funnel * std::max(nodes_[rim].cost - cheapest_rim_, 0.0f) + climb_cost;
}

// Reaches one cell from which the rim can be climbed, or moves on if none is left.
March::Reached March::climb_to_next_rim(const WalkField& field) {
    constexpr std::array<glm::vec2, 4> outward{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
    const CellId rim = rims_[rim_];
    for (const Side side : sides) {
        if (field[rim].link(side) == Link::walk) continue;
        const WalkField::Column column = field.column_beside(field[rim], side);
        for (CellId foot = column.begin; foot < column.end; ++foot) {
            if (nodes_[foot].mark == pass_ + 1 || !may_enter(foot) ||
                !can_climb(field[rim], side, field[foot]))
                continue;
            const float cost = cost_below(rim);
            if (queued_ == 0) {
                buckets_[bucket_ % buckets_.size()].clear();
                position_ = 0;
                bucket_ = static_cast<std::size_t>(cost * buckets_per_cell);
            }
            nodes_[foot] = {cost, pass_ + 1};
            spread(field, foot);
            return {foot, cost * cell_size, -outward[side], Way::climb};
        }
    }
    ++rim_;
    return {.cell = no_cell};
}

std::optional<March::Reached> March::next(const WalkField& field) {
    while (queued_ > 0 || rim_ < rims_.size()) {
        if (queued_ == 0 && rim_ == rims_in_tier_) {
            rims_in_tier_ = rims_.size();
            cheapest_rim_ = nodes_[rims_[rim_]].cost;
        }
        if (rim_ < rims_in_tier_ &&
            (queued_ == 0 || cost_below(rims_[rim_]) * buckets_per_cell < static_cast<float>(bucket_)))
            return climb_to_next_rim(field);

        std::vector<CellId>& bucket = buckets_[bucket_ % buckets_.size()];
        if (position_ == bucket.size()) {
            bucket.clear();
            position_ = 0;
            ++bucket_;
            continue;
        }
        const CellId id = bucket[position_++];
        --queued_;
        Node& node = nodes_[id];
        if (node.mark != pass_) continue;  // it was queued again at a lower cost
        node.mark = pass_ + 1;

        const Falls fall = field.plain(id) ? spread_on_a_plain(field, id) : spread(field, id);
        const auto steeper = [&fall](Side low, Side high) {
            return std::copysign(std::max(fall[low], fall[high]), fall[high] - fall[low]);
        };
        return Reached{id,
                       node.cost * cell_size,
                       {steeper(west, east), steeper(north, south)},
                       rims_in_tier_ == 0 ? Way::walk : Way::barred};
    }
    return std::nullopt;
}

}  // namespace swathe::crowd
