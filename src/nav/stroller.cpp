#include "nav/stroller.hpp"

#include "core/reserve.hpp"
#include "nav/funnel.hpp"

namespace swathe::nav {

struct Stroller::Memory {
    Memory() { reserve_each(CorridorSearch::most_arrivals + 1, gates, bends); }

    CorridorSearch search;
    std::vector<Gate> gates;
    std::vector<std::size_t> bends;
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
    if (!start || !end || !memory_->search.run(graph, *start, *end, memory_->gates)) return false;
    pull_taut(memory_->gates, memory_->bends);

    const Spot origin = graph.spot_of(start->point);
    for (const std::size_t bend : memory_->bends) {
        const Gate& gate = memory_->gates[bend];
        const Graph::Polygon& polygon = graph.polygons[gate.into];
        corners.push_back(on_floor_near(navigation.field, graph.point_at(origin + Spot(gate.at), 0.0f),
                                        0.5f * (polygon.low + polygon.high)));
    }
    return true;
}

}  // namespace swathe::nav
