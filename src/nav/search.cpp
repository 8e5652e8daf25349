#include "nav/search.hpp"

#include <utility>

#include "core/reserve.hpp"

namespace swathe::nav {
namespace {

bool is_between(Spot right, Spot way, Spot left) {
    return turn(right, way) >= 0.0 && turn(way, left) >= 0.0;
}

// From a point on a portal, the beam through that portal would have no width.
Spot just_inside(const Graph& graph, Graph::Place place) {
    const std::span<const glm::ivec2> outline = graph.polygons[place.polygon].outline();
    Spot middle{0.0};
    for (const Spot vertex : outline) middle += vertex / static_cast<double>(outline.size());
    const Spot spot = graph.spot_of(place.point);
    // A centimetre, which outweighs the rounding of a float far from the origin.
    constexpr double nudge = 0.1;
    return glm::mix(spot, middle, nudge / std::max(glm::distance(spot, middle), nudge));
}

// The shortest way to `goal` that touches the segment from `right` to `left`. All are relative to the source.
double length_through(Spot right, Spot left, Spot goal) {
    const Spot edge = left - right;
    const double behind = turn(edge, goal - right);
    // A goal on the near side is as far as its mirror image.
    if (behind > 0.0) goal += Spot(edge.y, -edge.x) * (2.0 * behind / glm::dot(edge, edge));
    if (!is_between(right, goal, left)) {
        return std::min(glm::length(right) + glm::distance(right, goal),
                        glm::length(left) + glm::distance(left, goal));
    }
    return glm::length(goal);
}

}  // namespace

bool Search::run(const Graph& graph, Graph::Place from, Graph::Place to, std::vector<Spot>& bends) {
    bends.clear();
    if (graph.polygons[from.polygon].island != graph.polygons[to.polygon].island) return false;
    const auto start_id = static_cast<CornerId>(graph.corners.size());
    goal_id_ = start_id + 1;
    goal_polygon_ = to.polygon;
    goal_ = just_inside(graph, to);
    nodes_.resize(goal_id_ + 1);
    reserve_each(4096, beams_, tasks_, bends);
    beams_.clear();
    tasks_.clear();
    nodes_[start_id] = {.at = just_inside(graph, from), .search = ++search_, .settled = true};
    shine(graph, {start_id, from.polygon});

    while (!tasks_.empty()) {
        std::pop_heap(tasks_.begin(), tasks_.end());
        const Task task = tasks_.back();
        tasks_.pop_back();
        if (task.is_beam) {
            shine(graph, beams_[task.index]);
        } else if (task.index == goal_id_) {
            for (CornerId id = nodes_[goal_id_].parent; id != start_id; id = nodes_[id].parent)
                bends.push_back(nodes_[id].at);
            std::ranges::reverse(bends);
            return true;
        } else if (!std::exchange(nodes_[task.index].settled, true)) {
            look_round(graph, task.index);
        }
    }
    return false;
}

void Search::queue(Task task) {
    tasks_.push_back(task);
    std::push_heap(tasks_.begin(), tasks_.end());
}

void Search::offer(CornerId id, Spot at, CornerId parent) {
    Node& node = nodes_[id];
    const bool known = node.search == search_;
    if (known && node.settled) return;
    const double cost = nodes_[parent].cost + glm::distance(nodes_[parent].at, at);
    if (known && cost >= node.cost) return;
    node = {.at = at, .cost = cost, .parent = parent, .search = search_};
    queue({cost + glm::distance(at, goal_), id, false});
}

// A way that stays taut bends round the corner, into the shadow that it casts from the node before.
void Search::look_round(const Graph& graph, CornerId id) {
    const Graph::Corner& corner = graph.corners[id];
    const Spot onward = nodes_[id].at - nodes_[nodes_[id].parent].at;
    // The beam spills a little out of the shadow, so that it has width even along a wall.
    const Spot spill = Spot(-onward.y, onward.x) / 1024.0;
    const bool wall_on_left = turn(onward, corner.right_wall) > 0.0 || turn(onward, corner.left_wall) > 0.0;
    const Spot right = wall_on_left ? onward - spill : Spot(corner.left_wall);
    const Spot left = wall_on_left ? Spot(corner.right_wall) : onward + spill;
    for (const PolygonId polygon : corner.polygons) shine(graph, {id, polygon, right, left});
}

// Offers whatever the beam lights in its polygon, and narrows it to each portal out.
void Search::shine(const Graph& graph, Beam beam) {
    const Node& source = nodes_[beam.source];
    const auto lit = [&beam](Spot way) { return is_between(beam.right, way, beam.left); };
    const auto offer_if_grazed = [&](CornerId id, Spot way) {
        if (id == no_corner || !lit(way)) return;
        const Graph::Corner& corner = graph.corners[id];
        if (turn(way, corner.right_wall) * turn(way, corner.left_wall) >= 0.0)
            offer(id, corner.at, beam.source);
    };
    if (beam.polygon == goal_polygon_ && lit(goal_ - source.at)) offer(goal_id_, goal_, beam.source);

    for (const Graph::Portal& portal : graph.portals_of(beam.polygon)) {
        const Spot right = Spot(portal.right) - source.at;
        const Spot left = Spot(portal.left) - source.at;
        offer_if_grazed(portal.right_corner, right);
        offer_if_grazed(portal.left_corner, left);
        if (turn(right, left) <= 0.0) continue;  // it leads back toward the source
        if (!lit(right) && !is_between(right, beam.right, left)) continue;

        const Beam onward{beam.source, portal.to, lit(right) ? right : beam.right,
                          lit(left) ? left : beam.left};
        if (turn(onward.right, onward.left) <= 0.0) continue;
        const auto on_portal = [&](Spot way) { return way * (turn(right, left) / turn(way, left - right)); };
        const double ahead =
            length_through(on_portal(onward.right), on_portal(onward.left), goal_ - source.at);
        queue({source.cost + ahead, static_cast<std::uint32_t>(beams_.size()), true});
        beams_.push_back(onward);
    }
}

}  // namespace swathe::nav
