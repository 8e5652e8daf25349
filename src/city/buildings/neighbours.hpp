#pragma once

#include "city/buildings/mass.hpp"
#include "city/ground/terrain.hpp"
#include "geo/box_index.hpp"

namespace swathe::city::buildings {

// Every mass of a town, by place.
class MassIndex {
public:
    explicit MassIndex(std::span<Building> buildings);

    [[nodiscard]] std::span<Mass* const> all() const { return masses_; }
    // Gives each one's place in `all`.
    void for_each_near(const geo::Box& region, FunctionRef<void(std::size_t)> visit) const {
        index_.for_each_touching(region, visit);
    }

private:
    std::vector<Mass*> masses_;
    geo::BoxIndex index_;
};

// What stands within a few steps of one mass, itself included.
class Neighbours {
public:
    Neighbours(const Mass& mass, const MassIndex& index, const Terrain& terrain);

    [[nodiscard]] std::span<const Mass* const> all() const { return near_; }
    [[nodiscard]] float ground_at(glm::vec2 point) const { return terrain_.height(point); }
    // The lowest place with room to stand: the ground, or the roof of whatever stands on it.
    [[nodiscard]] float floor_at(glm::vec2 point) const;
    // One that takes up some of the height from `low` to `high` there, or null.
    [[nodiscard]] const Mass* mass_at(glm::vec2 point, float low, float high) const;

private:
    std::vector<const Mass*> near_;
    const Terrain& terrain_;
};

}  // namespace swathe::city::buildings
