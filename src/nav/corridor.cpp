#include "nav/corridor.hpp"

#include <bit>

#include "core/reserve.hpp"

namespace swathe::nav {
namespace {

// The toll that the rest of the way is expected to cost. It is more than the least, which saves most of the
// search and costs the ways little.
constexpr float expected_toll = 1.2f;

// Where a way from `from` toward a goal crosses a portal. Like a ray of light, it goes more squarely through
// what is dear: `ease` is the toll beyond over the toll before, and at most 1.
glm::vec2 crossing(glm::vec2 from, glm::vec2 right, glm::vec2 left, glm::vec2 goal, float ease) {
    const glm::vec2 edge = left - right;
    const auto measure = [&](glm::vec2 point) {
        const glm::vec2 offset = point - right;
        return glm::vec2(glm::dot(offset, edge), std::abs(offset.x * edge.y - offset.y * edge.x));
    };
    const glm::vec2 near = measure(from);
    const glm::vec2 far = measure(goal);
    const float along = far.x - near.x;
    const float across = near.y + far.y + 1e-3f;
    const float slant = ease == 1.0f ? along / across : ease * along / glm::length(glm::vec2(along, across));
    return right +
           edge * std::clamp((near.x + near.y * slant) / std::max(glm::dot(edge, edge), 1.0f), 0.0f, 1.0f);
}

}  // namespace

bool CorridorSearch::run(const Graph& graph, Graph::Place from, Graph::Place to, std::vector<Gate>& gates) {
    gates.clear();
    if (graph.polygons[from.polygon].island != graph.polygons[to.polygon].island) return false;
    const Spot start = graph.spot_of(from.point);
    origin_ = start;
    offset_ = start - Spot(origin_);
    goal_ = graph.spot_of(to.point) - start;
    goal_polygon_ = to.polygon;
    best_.resize(graph.polygons.size() + 1);
    reserve_each(most_arrivals, arrivals_, queue_);
    arrivals_.clear();
    queue_.clear();
    offer({.at = glm::vec2(0.0f),
           .cost = 0.0f,
           .parent = 0,
           .anchor = 0,
           .portal = 0,
           .polygon = from.polygon});

    while (!queue_.empty() && arrivals_.size() < most_arrivals) {
        std::ranges::pop_heap(queue_, std::greater());
        const auto index = static_cast<std::uint32_t>(queue_.back());
        queue_.pop_back();
        const PolygonId polygon = arrivals_[index].polygon;
        if (polygon == graph.polygons.size()) {
            trace_back(graph, arrivals_[index].parent, gates);
            return true;
        }
        if (best_[polygon] == index) go_on_from(graph, index);
    }
    return false;
}

void CorridorSearch::go_on_from(const Graph& graph, std::uint32_t index) {
    arrivals_[index].is_done = true;
    const Arrival here = arrivals_[index];
    const Paving paving = graph.polygons[here.polygon].paving;
    const float toll = toll_of(paving);
    // A road is crossed in one line from its kerb, however its polygons lie.
    const bool mid_road =
        paving == Paving::roadway && graph.polygons[arrivals_[here.parent].polygon].paving == paving;
    const std::uint32_t anchor = mid_road ? here.anchor : index;
    const Arrival source = arrivals_[anchor];
    const auto go_to = [&](glm::vec2 at, PortalId portal, PolygonId polygon) {
        const float cost = std::max(source.cost + toll * glm::distance(source.at, at), here.cost);
        offer({at, cost, index, anchor, portal, polygon});
    };
    if (here.polygon == goal_polygon_) go_to(goal_, 0, static_cast<PolygonId>(graph.polygons.size()));

    const float ease = paving == Paving::roadway ? expected_toll / toll : 1.0f;
    for (PortalId id = graph.portal_starts[here.polygon]; id < graph.portal_starts[here.polygon + 1]; ++id) {
        const Graph::Portal& portal = graph.portals[id];
        if (const Arrival* best = best_at(portal.to); best == nullptr || !best->is_done)
            go_to(crossing(source.at, local(portal.right), local(portal.left), goal_, ease), id, portal.to);
    }
}

const CorridorSearch::Arrival* CorridorSearch::best_at(PolygonId polygon) const {
    const std::uint32_t index = best_[polygon];
    return index < arrivals_.size() && arrivals_[index].polygon == polygon ? &arrivals_[index] : nullptr;
}

void CorridorSearch::offer(Arrival arrival) {
    arrival.estimate = arrival.cost + expected_toll * glm::distance(arrival.at, goal_);
    const Arrival* rival = best_at(arrival.polygon);
    if ((rival != nullptr && rival->estimate <= arrival.estimate) || arrivals_.size() == most_arrivals)
        return;
    best_[arrival.polygon] = static_cast<std::uint32_t>(arrivals_.size());
    // Floats that are not negative are in the same order as their bits.
    queue_.push_back(std::uint64_t{std::bit_cast<std::uint32_t>(arrival.estimate)} << 32U | arrivals_.size());
    std::ranges::push_heap(queue_, std::greater());
    arrivals_.push_back(arrival);
}

void CorridorSearch::trace_back(const Graph& graph, std::uint32_t index, std::vector<Gate>& gates) const {
    const auto add = [&](glm::vec2 right, glm::vec2 left, glm::vec2 at, PolygonId into) {
        gates.push_back({right, left, at, into, toll_of(graph.polygons[into].paving)});
    };
    add(goal_, goal_, goal_, goal_polygon_);
    for (; index != 0; index = arrivals_[index].parent) {
        const Graph::Portal& portal = graph.portals[arrivals_[index].portal];
        add(local(portal.right), local(portal.left), arrivals_[index].at, portal.to);
    }
    const Arrival& start = arrivals_.front();
    add(start.at, start.at, start.at, start.polygon);
    std::ranges::reverse(gates);
}

}  // namespace swathe::nav
