#pragma once

#include "city/buildings/heights.hpp"
#include "city/draft.hpp"

namespace swathe::city::buildings {

enum class RoofShape : std::uint8_t { flat, gabled, hipped, pyramidal, spire, dome, onion };

struct Style {
    Paint front, blank, plinth, trim;
    Paint slopes, deck;            // of the roof
    float bay = 3.0f;              // m, about
    glm::vec2 first_window{0.0f};  // in whole bays and storeys, so that each building has other lights on
    bool windows = true, balconies = false;
    bool shops = false;  // all along the street

    RoofShape roof = RoofShape::flat;
    bool roof_is_stated = false;
    bool ridge_across = false;  // the longer side
    float pitch = 30.0f;        // degrees
};

// Varied, but in keeping with its use and with how far north the town is.
[[nodiscard]] Style likely_style(Use use, const Plot& plot, const Heights& heights, Random& random);
[[nodiscard]] Paint copper_roofing();
// With whatever the tags say in place of what was there.
[[nodiscard]] Style restyled(Style style, const geo::Tags& tags, const Heights& heights);

}  // namespace swathe::city::buildings
