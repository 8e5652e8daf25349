#pragma once

#include <cstdint>

#include "geo/shapes.hpp"

// Set operations on shapes, by GEOS. Polygons that overlap or cross themselves are mended first. Any thread
// may call these.
namespace swathe::geo {

[[nodiscard]] Polygons united(std::span<const Polygon> polygons);
[[nodiscard]] Polygons without(std::span<const Polygon> polygons, std::span<const Polygon> taken);
[[nodiscard]] Polygons shared_by(std::span<const Polygon> one, std::span<const Polygon> other);
// With sharp corners. A negative margin shrinks them.
[[nodiscard]] Polygons grown(std::span<const Polygon> polygons, float margin);

enum class Ends : std::uint8_t { flat, round, square };
// The ground within half of `width` of a line.
[[nodiscard]] Polygons widened(std::span<const glm::vec2> line, float width, Ends ends);

}  // namespace swathe::geo
