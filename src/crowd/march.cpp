#include "crowd/march.hpp"

namespace swathe::crowd {
namespace {

constexpr float unreached = 1e9f;
constexpr float buckets_per_cell = 2.0f;
constexpr float rim_cost = 2.0f;   // keeps streams off walls and ledges
constexpr float drop_cost = 6.0f;  // cells; about the time that a fall takes

// An agent is wider than a cell, so it cannot leave between two walls or corners that are one cell apart.
bool can_leave(const Cell& cell, Side side) {
    if (cell.open()) return true;
    const auto juts = [&cell](Side a, Side b) {
        return (cell.corners & Cell::corner_bit(std::min(a, b), std::max(a, b))) != 0;
    };
    const auto flanked = [&](Side flank) { return cell.walled(flank) || juts(side, flank); };
    const auto flank = static_cast<Side>(side ^ 2U);
    const bool pinched = (juts(west, north) && juts(east, south)) || (juts(west, south) && juts(east, north));
    return !cell.walled(side) && !pinched && !(flanked(flank) && flanked(opposite(flank)));
}

// The cost of a cell that a front reaches from neighbours of cost a along one axis and b along the other.
float solve(float a, float b, float step) {
    const float gap = std::min(std::abs(a - b), step);
    return std::min(a, b) + 0.5f * (gap + std::sqrt(2.0f * step * step - gap * gap));
}

}  // namespace

void March::start(const WalkField& field, CellId goal) {
    if (nodes_.size() < field.cells().size()) nodes_.resize(field.cells().size());
    // A bucket holds one front, which is seldom longer than the way round the field.
    const auto longest_front = static_cast<std::size_t>(8.0 * std::sqrt(nodes_.size()));
    for (std::vector<CellId>& bucket : buckets_) {
        bucket.clear();
        bucket.reserve(longest_front);
    }
    bucket_ = position_ = queued_ = 0;
    pass_ += 2;
    offer(field, goal, 0.0f);
}

inline void March::offer(const WalkField& field, CellId id, float cost) {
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

inline March::Falls March::spread(const WalkField& field, CellId id) {
    const Cell& cell = field[id];
    Falls falls{};
    for (const Side side : sides) {
        const CellId neighbour = cell.neighbours[side];
        if (neighbour == no_cell) continue;
        if (nodes_[neighbour].mark == pass_ + 1) {
            falls[side] = std::max(nodes_[id].cost - cost_through(cell, side), 0.0f);
        } else {
            relax(field, neighbour, opposite(side));
        }
    }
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

std::optional<March::Reached> March::next(const WalkField& field) {
    while (queued_ > 0) {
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
        return Reached{id, node.cost * cell_size, {steeper(west, east), steeper(north, south)}};
    }
    return std::nullopt;
}

}  // namespace swathe::crowd
