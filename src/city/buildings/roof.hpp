#pragma once

#include "city/buildings/neighbours.hpp"

namespace swathe::city::buildings {

// Shapes its roof, and settles its eaves: under the stated height, and clear of the hillside. Of the other
// masses it reads only the plans and the mapped heights, so all may be roofed at once.
void raise_roof(Mass& mass, const MassIndex& index);

// Above the sea, at a point of its plan.
[[nodiscard]] float roof_height(const Mass& mass, glm::vec2 point);

}  // namespace swathe::city::buildings
