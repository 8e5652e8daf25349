#include "nav/stroller.hpp"

#include "nav/search.hpp"

namespace swathe::nav {

struct Stroller::Memory {
    Search search;
    std::vector<Spot> bends;
    Drape drape;
};

Stroller::Stroller() : memory_(std::make_unique<Memory>()) {}
Stroller::~Stroller() = default;
Stroller::Stroller(Stroller&&) noexcept = default;
Stroller& Stroller::operator=(Stroller&&) noexcept = default;

bool Stroller::find(const Navigation& navigation, glm::vec3 from, glm::vec3 to,
                    std::vector<glm::vec3>& corners) {
    corners.clear();
    const Graph& graph = navigation.mesh.graph();
    const std::optional<Graph::Place> start = graph.nearest(navigation.ground_for(from));
    const std::optional<Graph::Place> end = graph.nearest(navigation.ground_for(to));
    if (!start || !end || !memory_->search.run(graph, *start, *end, memory_->bends)) return false;
    corners.push_back(start->point);
    for (const Spot bend : memory_->bends) corners.push_back(graph.point_at(bend, 0.0f));
    corners.push_back(end->point);
    memory_->drape(navigation.field, corners);
    return true;
}

}  // namespace swathe::nav
