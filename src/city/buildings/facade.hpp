#pragma once

#include "city/buildings/frontage.hpp"

namespace swathe::city::buildings {

// A mass's floors, fitted between its ground floor or underside and its eaves. On a slope they go on
// downward.
struct Storeys {
    float first = 0.0f, height = 0.0f;  // m
    int count = 0;

    explicit Storeys(const Mass& mass);
    [[nodiscard]] float floor(int storey) const { return first + height * static_cast<float>(storey); }
    // The first whose floor is not under `level`, or `count`.
    [[nodiscard]] int above(float level) const;
};

// Where a door or a shop window starts and ends.
[[nodiscard]] Lie opening_of(const Bay& bay, const Storeys& storeys);

void add_facades(Draft& draft, const Frontage& frontage);
// For the backdrop: windows, and a plinth on a slope.
void add_plain_facades(Draft& draft, const Mass& mass, const Terrain& terrain);

}  // namespace swathe::city::buildings
