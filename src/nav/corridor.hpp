#pragma once

#include "nav/graph.hpp"

namespace swathe::nav {

// What a metre of it is worth to someone on a stroll.
[[nodiscard]] constexpr float toll_of(Paving paving) {
    return paving == Paving::footway ? 1.0f : paving == Paving::plain ? 1.5f : 4.0f;
}

// A portal that a way goes through. Places are in the graph's units, from the start of the way.
struct Gate {
    glm::vec2 right, left;
    glm::vec2 at;  // where the way crosses it
    PolygonId into;
    float toll;  // of that polygon
};

// Finds a cheap chain of polygons between two places, by A*. Each polygon is entered once, at a point chosen
// with the goal in mind. It keeps its memory from one search to the next.
class CorridorSearch {
public:
    static constexpr std::size_t most_arrivals = 6000;

    // The first gate is the start and the last is the goal, and these have no width. False if there is no
    // way, or if none is found within the most arrivals.
    bool run(const Graph& graph, Graph::Place from, Graph::Place to, std::vector<Gate>& gates);

private:
    // A way as far as a polygon, or the goal.
    struct Arrival {
        glm::vec2 at;
        float cost;
        std::uint32_t parent;
        std::uint32_t anchor;  // the arrival from which its cost is measured in a straight line
        PortalId portal;
        PolygonId polygon;      // one past the last, for the goal
        float estimate = 0.0f;  // of the whole way
        bool is_done = false;
    };

    void go_on_from(const Graph& graph, std::uint32_t index);
    void offer(Arrival arrival);
    [[nodiscard]] const Arrival* best_at(PolygonId polygon) const;
    void trace_back(const Graph& graph, std::uint32_t index, std::vector<Gate>& gates) const;
    [[nodiscard]] glm::vec2 local(glm::ivec2 vertex) const { return glm::vec2(vertex - origin_) - offset_; }

    std::vector<Arrival> arrivals_;
    // By polygon. An entry counts only if that arrival names the polygon, so they are never cleared.
    std::vector<std::uint32_t> best_;
    std::vector<std::uint64_t> queue_;  // a heap: the bits of an estimate, and then its arrival
    glm::ivec2 origin_{0};
    glm::vec2 offset_{0.0f};  // of the start from the origin
    glm::vec2 goal_{0.0f};
    PolygonId goal_polygon_ = 0;
};

}  // namespace swathe::nav
