#include "level/survey.hpp"

namespace swathe::level {
namespace {

using crowd::CellId;
using Island = crowd::WalkField::Island;

constexpr std::uint8_t room_enough = 10;  // cells from any wall or ledge

// For each cell, its number of steps from the nearest of `rim`, as far as is room enough.
std::vector<std::uint8_t> room_from(std::vector<CellId> rim, const crowd::WalkField& field) {
    std::vector<std::uint8_t> steps(field.cells().size(), room_enough);
    for (const CellId id : rim) steps[id] = 0;
    for (std::size_t next = 0; next < rim.size(); ++next) {
        const CellId id = rim[next];
        for (const crowd::Side side : crowd::sides) {
            const CellId neighbour = field[id].neighbours[side];
            if (field[id].link(side) != crowd::Link::walk || steps[neighbour] <= steps[id] + 1) continue;
            steps[neighbour] = static_cast<std::uint8_t>(steps[id] + 1);
            rim.push_back(neighbour);
        }
    }
    return steps;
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

// An open one from halfway through its cells, if it has one there or later.
CellId sample_of(Island island, const crowd::WalkField& field) {
    std::uint32_t passed = 0;
    for (CellId id = 0; id < field.cells().size() && passed < island.cells; ++id) {
        if (field.island_of(id) == island && ++passed > island.cells / 2 && field[id].open()) return id;
    }
    return island.name;
}

}  // namespace

Island largest_floor(const crowd::WalkField& field, const physics::World& world) {
    std::vector<Island> islands;
    for (CellId id = 0; id < field.cells().size(); ++id) {
        if (const Island island = field.island_of(id); island.name == id) islands.push_back(island);
    }
    std::ranges::stable_sort(islands, std::greater(), &Island::cells);
    // A level that is wound inside out seems to be all hollows.
    constexpr std::size_t most_tried = 16;
    islands.resize(std::min(islands.size(), most_tried));
    const auto in_the_open = std::ranges::find_if(islands, [&](Island island) {
        return !is_inside_a_solid(field.centre(field[sample_of(island, field)]), world);
    });
    return in_the_open != islands.end() ? *in_the_open : islands.front();
}

glm::vec3 best_place_on(Island floor, const crowd::WalkField& field) {
    glm::dvec3 sum{0.0};
    std::vector<CellId> cells;
    std::vector<CellId> rim;
    for (CellId id = 0; id < field.cells().size(); ++id) {
        if (field.island_of(id) != floor) continue;
        cells.push_back(id);
        sum += field.centre(field[id]);
        if (!field[id].open()) rim.push_back(id);
    }
    const std::vector<std::uint8_t> room = room_from(std::move(rim), field);
    const glm::vec3 middle = sum / static_cast<double>(cells.size());
    return field.centre(field[std::ranges::min(cells, {}, [&](CellId id) {
        return std::pair(-room[id], length_squared(field.centre(field[id]) - middle));
    })]);
}

}  // namespace swathe::level
