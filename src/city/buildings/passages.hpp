#pragma once

#include "city/buildings/mass.hpp"
#include "city/setting.hpp"
#include "geo/box_index.hpp"

namespace swathe::city::buildings {

// The streets and paths that lead through buildings.
class Passages {
public:
    explicit Passages(const Setting& setting);

    // Gives a mass those that meet it. One that is too low to walk through is made taller.
    void cut(Mass& mass) const;

private:
    struct Corridor {
        geo::Line line;
        float width, height;  // m
    };

    std::vector<Corridor> corridors_;
    geo::BoxIndex index_;
    const Terrain& terrain_;
};

}  // namespace swathe::city::buildings
