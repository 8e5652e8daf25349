#pragma once

#include "nav/fence.hpp"
#include "nav/geometry_source.hpp"

namespace swathe::nav {

// What a level says of its floors, beyond what is solid.
struct Markings {
    // Solid faces. There is no floor under an upward one, unless a downward face comes between.
    TriangleList sealed{};
    // These mark the floor that they lie on, solid or not. Where both lie, it is a footway.
    TriangleList footways{}, roadways{};
    Fence fence{};
};

}  // namespace swathe::nav
