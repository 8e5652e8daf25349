#include "nav/corridor.hpp"

#include "core/reserve.hpp"

namespace swathe::nav {
namespace {

// The toll that the rest of the way is expected to cost. It is more than the least, which saves most of the
// search and costs the ways little.
constexpr float expected_toll = 1.2f;
constexpr std::size_t most_arrivals = 4 * CorridorSearch::most_steps;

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
    const auto goal_id = static_cast<PortalId>(graph.portals.size());
    best_.resize(goal_id + 1);
    reserve_each(most_arrivals, arrivals_, tasks_);
    arrivals_ = {{.at = glm::vec2(0.0f),
                  .cost = 0.0f,
                  .parent = 0,
                  .anchor = 0,
                  .portal = goal_id + 1,
                  .from = from.polygon,
                  .into = from.polygon}};
    tasks_.clear();
    go_on_from(graph, 0);

    for (int steps = 0; steps < most_steps && !tasks_.empty();) {
        std::pop_heap(tasks_.begin(), tasks_.end());
        const std::uint32_t index = tasks_.back().arrival;
        tasks_.pop_back();
        if (best_[arrivals_[index].portal] != index) continue;
        if (arrivals_[index].portal != goal_id) {
            go_on_from(graph, index);
            ++steps;
            continue;
        }
        trace_back(graph, index, gates);
        return true;
    }
    return false;
}

void CorridorSearch::trace_back(const Graph& graph, std::uint32_t index, std::vector<Gate>& gates) const {
    for (;; index = arrivals_[index].parent) {
        const Arrival& arrival = arrivals_[index];
        Gate gate{arrival.at, arrival.at, arrival.at, arrival.into,
                  toll_of(graph.polygons[arrival.into].paving)};
        if (arrival.portal < graph.portals.size()) {
            gate.right = local(graph.portals[arrival.portal].right);
            gate.left = local(graph.portals[arrival.portal].left);
        }
        gates.push_back(gate);
        if (index == 0) break;
    }
    std::ranges::reverse(gates);
}

void CorridorSearch::go_on_from(const Graph& graph, std::uint32_t index) {
    arrivals_[index].is_done = true;
    const Arrival here = arrivals_[index];
    const Paving paving = graph.polygons[here.into].paving;
    const float toll = toll_of(paving);
    // A road is crossed in one line from its kerb, however its polygons lie.
    const bool mid_road = paving == Paving::roadway && graph.polygons[here.from].paving == paving;
    const std::uint32_t anchor = mid_road ? here.anchor : index;
    const Arrival source = arrivals_[anchor];
    const auto go_to = [&](glm::vec2 at, PortalId portal, PolygonId into) {
        const float cost = std::max(source.cost + toll * glm::distance(source.at, at), here.cost);
        offer({at, cost, index, anchor, portal, here.into, into});
    };
    if (here.into == goal_polygon_) go_to(goal_, static_cast<PortalId>(graph.portals.size()), goal_polygon_);

    const float ease = paving == Paving::roadway ? expected_toll / toll : 1.0f;
    for (PortalId id = graph.portal_starts[here.into]; id < graph.portal_starts[here.into + 1]; ++id) {
        const Graph::Portal& portal = graph.portals[id];
        if (portal.to != here.from)
            go_to(crossing(source.at, local(portal.right), local(portal.left), goal_, ease), id, portal.to);
    }
}

void CorridorSearch::offer(const Arrival& arrival) {
    const float estimate = arrival.cost + expected_toll * glm::distance(arrival.at, goal_);
    std::uint32_t& best = best_[arrival.portal];
    if (best < arrivals_.size() && arrivals_[best].portal == arrival.portal) {
        const Arrival& rival = arrivals_[best];
        if (rival.is_done || rival.estimate <= estimate) return;
    }
    if (arrivals_.size() == most_arrivals) return;
    best = static_cast<std::uint32_t>(arrivals_.size());
    arrivals_.push_back(arrival);
    arrivals_.back().estimate = estimate;
    tasks_.push_back({estimate, best});
    std::push_heap(tasks_.begin(), tasks_.end());
}

}  // namespace swathe::nav
