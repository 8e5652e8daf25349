#include "level/survey.hpp"

namespace swathe::level {
namespace {

using crowd::CellId;

constexpr int unvisited = -1;

// Extends `cells` by walk links, and gives each new one its number of steps from the nearest of the first.
void flood(const crowd::WalkField& field, std::vector<CellId>& cells, std::vector<int>& steps) {
    for (const CellId id : cells) steps[id] = 0;
    for (std::size_t next = 0; next < cells.size(); ++next) {
        const CellId id = cells[next];
        for (const crowd::Side side : crowd::sides) {
            const CellId neighbour = field[id].neighbours[side];
            if (field[id].link(side) != crowd::Link::walk || steps[neighbour] != unvisited) continue;
            steps[neighbour] = steps[id] + 1;
            cells.push_back(neighbour);
        }
    }
}

// Ground made from a thick box has a floor inside it, as large as the one on top. From there most faces show
// their backs.
bool is_inside_a_solid(glm::vec3 feet, const physics::World& world) {
    int backs = 0;
    for (int way = 0; way < 6; ++way) {
        glm::vec3 direction{0.013f, 0.007f, 0.021f};  // askew, to miss the edges between triangles
        direction[way / 2] = way % 2 == 0 ? 1.0f : -1.0f;
        const auto hit = world.cast({feet + up, glm::normalize(direction), 2e4f});
        if (hit && hit->from_behind) ++backs;
    }
    return backs >= 4;
}

std::vector<CellId> largest_area(const crowd::WalkField& field, const physics::World& world) {
    std::pair<bool, std::size_t> best{false, 0};
    std::vector<int> steps(field.cells().size(), unvisited);
    std::vector<CellId> largest;
    for (CellId id = 0; id < steps.size(); ++id) {
        if (steps[id] != unvisited) continue;
        std::vector<CellId> area{id};
        flood(field, area, steps);
        if (std::pair(true, area.size()) <= best) continue;
        const std::pair rank{!is_inside_a_solid(field.centre(field[area[area.size() / 2]]), world),
                             area.size()};
        if (rank <= best) continue;
        best = rank;
        largest = std::move(area);
    }
    return largest;
}

}  // namespace

Survey survey(const crowd::WalkField& field, const physics::World& world) {
    constexpr int room_enough = 10;  // cells from any wall or ledge
    const std::vector<CellId> area = largest_area(field, world);
    glm::dvec3 sum{0.0};
    std::vector<CellId> rim;
    for (const CellId id : area) {
        sum += field.centre(field[id]);
        if (!field[id].open()) rim.push_back(id);
    }
    std::vector<int> room(field.cells().size(), unvisited);
    flood(field, rim, room);

    const glm::vec3 middle = sum / static_cast<double>(area.size());
    const CellId best = std::ranges::min(area, {}, [&](CellId id) {
        return std::pair(-std::min(room[id], room_enough), length_squared(field.centre(field[id]) - middle));
    });
    return {field.centre(field[best]), static_cast<float>(area.size()) * square(crowd::cell_size)};
}

}  // namespace swathe::level
