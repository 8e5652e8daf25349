#pragma once

#include "city/buildings/outline.hpp"
#include "city/draft.hpp"

namespace swathe::city::buildings {

// Of a flat face that is anticlockwise from outside.
[[nodiscard]] glm::vec3 normal_of(std::span<const glm::vec3> corners);

// Its finish is laid on in metres.
void add_upright(Draft& draft, const Paint& paint, const Edge& edge, float low, float high,
                 float shade_at_foot = 1.0f);
enum class Facing : std::uint8_t { sky, ground };
void add_level(Draft& draft, const Paint& paint, const geo::Polygon& plan, float height, Facing facing);
// Walls and a top.
void add_block(Draft& draft, const Paint& sides, const Paint& top, const geo::Polygon& plan, float low,
               float high);
// Flat and of any shape, with its finish laid in metres along its first side.
void add_flat_face(Draft& draft, const Paint& paint, std::span<const glm::vec3> corners);

}  // namespace swathe::city::buildings
