#include "city/buildings/entrances.hpp"

namespace swathe::city::buildings {
namespace {

using Opening = Bay::Opening;

bool has_room(const Mass& mass, const Wall& wall, const Bay& bay) {
    return bay.open && wall.edge.length >= narrowest_bay && mass.eaves - bay.ground.high >= 2.3f;
}

struct Spot {
    Wall* wall = nullptr;
    std::size_t bay = 0;

    [[nodiscard]] Bay& get() const { return wall->bays[bay]; }
    [[nodiscard]] glm::vec2 place() const { return wall->edge.at(wall->middle_of(bay)); }
};

// The bay with room for a door that costs least, if any costs less than `most`.
std::optional<Spot> best_spot(std::span<Frontage> frontages, float most,
                              FunctionRef<float(const Spot&)> cost) {
    std::optional<Spot> best;
    for (Frontage& frontage : frontages) {
        for (Wall& wall : frontage.walls) {
            for (Spot spot{&wall}; spot.bay < wall.bays.size(); ++spot.bay) {
                if (!has_room(frontage.mass, wall, spot.get()) || cost(spot) >= most) continue;
                most = cost(spot);
                best = spot;
            }
        }
    }
    return best;
}

void open_shop(const Mass& mass, Wall& wall, std::size_t bay) {
    if (bay < wall.bays.size() && has_room(mass, wall, wall.bays[bay]) &&
        wall.bays[bay].opening == Opening::none)
        wall.bays[bay].opening = Opening::shop;
}

void open_door(Bay& bay) {
    bay.opening = Opening::door;
    bay.visited = true;
}

void open_point(Frontage& frontage, glm::vec2 at, Opening opening) {
    constexpr float on_the_wall = 0.6f, deepest_shop = 25.0f, farthest_door = 3.5f;  // m
    const auto touches = [at](const Wall& wall) { return wall.edge.distance_to(at) < on_the_wall; };
    const bool shop = opening == Opening::shop;
    if (!(shop && frontage.mass.covers(at)) && std::ranges::none_of(frontage.walls, touches)) return;
    const std::optional<Spot> spot =
        best_spot({&frontage, 1}, shop ? deepest_shop : farthest_door, [&](const Spot& each) {
            return glm::distance(each.place(), at) + (shop ? 0.3f * each.wall->to_street : 0.0f);
        });
    if (!spot) return;
    if (!shop) return open_door(spot->get());
    spot->get().visited = true;
    for (const std::size_t bay : {spot->bay - 1, spot->bay, spot->bay + 1})
        open_shop(frontage.mass, *spot->wall, bay);
}

// A long wall on the street has a door to each stair, and shops if the building is of that kind.
void open_street_side(const Mass& mass, Wall& wall) {
    constexpr std::size_t bays_to_a_stair = 7, bays_to_a_shop = 4;
    if (wall.to_street > on_the_street) return;
    const std::size_t count = wall.bays.size();
    if (std::ranges::count(wall.bays, Opening::door, &Bay::opening) == 0) {
        const std::size_t stairs = count / bays_to_a_stair;
        for (std::size_t stair = 0; stair < stairs; ++stair) {
            Bay& bay = wall.bays[(2 * stair + 1) * count / (2 * stairs)];
            if (has_room(mass, wall, bay) && bay.opening == Opening::none) open_door(bay);
        }
    }
    for (std::size_t i = 0; mass.style.shops && i < count; ++i) {
        if (wall.bays[i].opening != Opening::none) continue;
        open_shop(mass, wall, i);
        wall.bays[i].visited = wall.bays[i].opening == Opening::shop && i % bays_to_a_shop == 1;
    }
}

}  // namespace

Entrances::Entrances(const geo::Map& map) {
    std::vector<geo::Box> boxes;
    for (const geo::Node& node : map.nodes) {
        const bool door = node.tags.has("entrance") || node.tags["building"] == "entrance";
        if ((!door && !is_shop(node.tags)) || node.tags["level"].starts_with('-')) continue;
        points_.push_back({node.at, door ? Opening::door : Opening::shop});
        boxes.push_back({node.at, node.at});
    }
    index_ = geo::BoxIndex(boxes);
}

void Entrances::open(std::span<Frontage> building, std::vector<glm::vec3>& doors) const {
    constexpr float any_cost = std::numeric_limits<float>::max();
    for (Frontage& frontage : building) {
        index_.for_each_touching(frontage.mass.box.grown(1.0f), [&](std::size_t i) {
            open_point(frontage, points_[i].at, points_[i].opening);
        });
        for (Wall& wall : frontage.walls) open_street_side(frontage.mass, wall);
    }
    if (!best_spot(building, 1.0f,
                   [](const Spot& spot) { return spot.get().opening == Opening::door ? 0.0f : 1.0f; })) {
        const std::optional<Spot> front = best_spot(building, any_cost, [](const Spot& spot) {
            const Wall& wall = *spot.wall;
            return wall.to_street + (wall.edge.ring > 0 ? street_reach : 0.0f) +
                   std::abs(wall.middle_of(spot.bay) / wall.edge.length - 0.5f) + 6.0f / wall.edge.length +
                   3.0f * (spot.get().ground.high - spot.get().ground.low);
        });
        if (front) open_door(front->get());
    }
    for (const Frontage& frontage : building) {
        for (const Wall& wall : frontage.walls) {
            for (std::size_t i = 0; i < wall.bays.size(); ++i) {
                const glm::vec2 place = wall.edge.at(wall.middle_of(i), doorstep);
                if (wall.bays[i].visited)
                    doors.push_back(geo::raised(place, frontage.neighbours.ground_at(place)));
            }
        }
    }
}

}  // namespace swathe::city::buildings
