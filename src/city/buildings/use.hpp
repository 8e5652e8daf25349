#pragma once

#include "geo/map.hpp"

namespace swathe::city::buildings {

// What a building is for, as far as that decides its shape and look.
enum class Use : std::uint8_t { house, flats, offices, shops, civic, church, tower, works, shed, canopy };

// What there is to go by where a building's tags are silent.
struct Plot {
    float area = 0.0f;                   // m^2
    float breadth = 0.0f;                // m
    float crowding = 0.0f;               // from 0 among gardens to 1 in the heart of a town
    float latitude = 0.0f;               // degrees from the equator
    std::optional<float> levels_nearby;  // on average, of the blocks that the map gives any for
};

// Nothing for a building that is only said to be one.
[[nodiscard]] std::optional<Use> stated_use(const geo::Tags& tags);
[[nodiscard]] Use likely_use(const Plot& plot);
[[nodiscard]] bool is_underground(const geo::Tags& tags);
// Whether it has a window on the street.
[[nodiscard]] bool is_shop(const geo::Tags& tags);

}  // namespace swathe::city::buildings
