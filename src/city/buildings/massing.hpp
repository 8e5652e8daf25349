#pragma once

#include "city/buildings/mass.hpp"
#include "city/buildings/streets.hpp"
#include "city/setting.hpp"

namespace swathe::city::buildings {

// What the map has of one building. A part that lies in no outline stands for one.
struct Mapped {
    const geo::Area* outline = nullptr;
    std::vector<const geo::Area*> parts;
    Plot plot;
};

// The masses that it is made of, on their ground and as yet without roofs.
[[nodiscard]] Building mass_building(const Mapped& mapped, const Setting& setting, const Streets& streets,
                                     std::vector<std::string>& warnings);

[[nodiscard]] Lie lie_under(const geo::Polygon& plan, const Terrain& terrain);
[[nodiscard]] bool is_sliver(const geo::Polygon& polygon);

}  // namespace swathe::city::buildings
