#include "crowd/march.hpp"

namespace swathe::crowd {
namespace {

constexpr float unreached = 1e9f;
constexpr float buckets_per_cell = 3.0f;
constexpr float rim_cost = 2.0f;   // keeps streams off walls and ledges
constexpr float drop_cost = 6.0f;  // cells; about the time that a fall takes

bool too_narrow(const Cell& cell) {
    return (cell.walled(west) && cell.walled(east)) || (cell.walled(north) && cell.walled(south));
}

}  // namespace

void March::start(const WalkField& field, CellId goal) {
    if (nodes_.size() < field.cells().size()) nodes_.resize(field.cells().size());
    for (std::vector<CellId>& bucket : buckets_) bucket.clear();
    bucket_ = position_ = queued_ = 0;
    pass_ += 2;
    enqueue(goal, 0.0f);
}

void March::enqueue(CellId id, float cost) {
    nodes_[id] = {cost, pass_};
    const std::size_t bucket = std::max(bucket_, static_cast<std::size_t>(cost * buckets_per_cell));
    buckets_[bucket % buckets_.size()].push_back(id);
    ++queued_;
}

// The cheaper of a cell's two reached neighbours along one axis.
March::Upwind March::upwind(const Cell& cell, Side low, Side high) const {
    const auto cost_through = [&](Side side) {
        if (cell.walled(side)) return unreached;
        const Node& node = nodes_[cell.neighbours[side]];
        if (node.mark != pass_ + 1) return unreached;
        return cell.link(side) == Link::drop ? node.cost + drop_cost : node.cost;
    };
    const float below = cost_through(low);
    const float above = cost_through(high);
    return {std::min(below, above), below <= above ? -1.0f : 1.0f};
}

void March::relax(const Cell& cell, CellId id) {
    if (!cell.open() && too_narrow(cell)) return;
    const float a = upwind(cell, west, east).cost;
    const float b = upwind(cell, north, south).cost;
    if (std::min(a, b) == unreached) return;
    const float step = cell.open() ? 1.0f : rim_cost;
    const float cost = std::abs(a - b) >= step
                           ? std::min(a, b) + step
                           : 0.5f * (a + b + std::sqrt(2.0f * step * step - square(a - b)));
    if (nodes_[id].mark != pass_ || cost < nodes_[id].cost) enqueue(id, cost);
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

        const Cell& cell = field[id];
        for (const Side side : sides) {
            const CellId neighbour = cell.neighbours[side];
            if (neighbour != no_cell && nodes_[neighbour].mark != pass_ + 1)
                relax(field[neighbour], neighbour);
        }
        const auto fall = [&](Upwind from) { return std::max(node.cost - from.cost, 0.0f) * from.direction; };
        return Reached{
            id, node.cost * cell_size, {fall(upwind(cell, west, east)), fall(upwind(cell, north, south))}};
    }
    return std::nullopt;
}

}  // namespace swathe::crowd
