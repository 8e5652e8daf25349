#pragma once

#include <span>

#include "core/geometry.hpp"

// What navigation cannot be built for. Each function throws an InputError that states the limit.
namespace swathe::nav {

void check_corners(std::span<const Triangle> triangles);
void check_extent(const Bounds& level);
void check_floor_area(std::span<const Triangle> triangles, std::span<const Triangle> sealed);
[[noreturn]] void reject_intricate_tile(const Bounds& tile);

}  // namespace swathe::nav
