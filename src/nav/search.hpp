#pragma once

#include "nav/graph.hpp"

namespace swathe::nav {

// Finds the way that is shortest on the map. It is A* from corner to corner, in which what a corner can see
// is found only as it is needed, by pushing a beam through one portal after another.
// It keeps its memory from one search to the next.
class Search {
public:
    // Fills `bends` with the corners between the two places. False if there is no way.
    bool run(const Graph& graph, Graph::Place from, Graph::Place to, std::vector<Spot>& bends);

private:
    // The start, the goal or a corner.
    struct Node {
        Spot at{0.0};
        double cost = 0.0;
        CornerId parent = no_corner;
        std::uint64_t search = 0;  // the last one that reached it
        bool settled = false;
    };
    // What a node sees of a polygon: the directions between `right` and `left`. Both zero for all round.
    struct Beam {
        CornerId source;
        PolygonId polygon;
        Spot right{0.0}, left{0.0};
    };
    struct Task {
        double estimate;      // no way through it is shorter
        std::uint32_t index;  // of a beam or a node
        bool is_beam;

        bool operator<(const Task& other) const { return estimate > other.estimate; }
    };

    void offer(CornerId id, Spot at, CornerId parent);
    void look_round(const Graph& graph, CornerId id);
    void shine(const Graph& graph, Beam beam);
    void queue(Task task);

    std::vector<Node> nodes_;
    std::vector<Beam> beams_;
    std::vector<Task> tasks_;  // a heap
    std::uint64_t search_ = 0;
    CornerId goal_id_ = no_corner;
    PolygonId goal_polygon_ = 0;
    Spot goal_{0.0};
};

}  // namespace swathe::nav
