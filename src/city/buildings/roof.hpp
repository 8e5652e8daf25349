#pragma once

#include "city/buildings/neighbours.hpp"

namespace swathe::city::buildings {

// Shapes its roof, and settles its eaves: under the stated height, and clear of the hillside. Of the other
// masses it reads only the plans.
void raise_roof(Mass& mass, const MassIndex& index);

// Above the sea, at a point of its plan.
[[nodiscard]] float roof_height(const Mass& mass, glm::vec2 point);
// Of a flat face that is anticlockwise from outside.
[[nodiscard]] glm::vec3 normal_of(std::span<const glm::vec3> corners);

}  // namespace swathe::city::buildings
