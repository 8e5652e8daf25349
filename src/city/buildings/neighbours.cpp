#include "city/buildings/neighbours.hpp"

#include "city/buildings/roof.hpp"

namespace swathe::city::buildings {

MassIndex::MassIndex(std::span<Building> buildings) {
    std::vector<geo::Box> boxes;
    for (Building& building : buildings) {
        for (Mass& mass : building.masses) {
            masses_.push_back(&mass);
            boxes.push_back(mass.box);
        }
    }
    index_ = geo::BoxIndex(boxes);
}

Neighbours::Neighbours(const Mass& mass, const MassIndex& index, const Terrain& terrain) : terrain_(terrain) {
    constexpr float reach = 3.0f;  // m
    index.for_each_near(mass.box.grown(reach), [&](std::size_t i) { near_.push_back(index.all()[i]); });
}

float Neighbours::floor_at(glm::vec2 point) const {
    constexpr float stature = 2.0f;  // m
    float floor = ground_at(point);
    while (const Mass* mass = mass_at(point, floor, floor + stature)) floor = roof_height(*mass, point);
    return floor;
}

const Mass* Neighbours::mass_at(glm::vec2 point, float low, float high) const {
    for (const Mass* mass : near_) {
        if (mass->foot < high && mass->top() > low && mass->covers(point) && roof_height(*mass, point) > low)
            return mass;
    }
    return nullptr;
}

}  // namespace swathe::city::buildings
