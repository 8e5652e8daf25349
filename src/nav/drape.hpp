#pragma once

#include "crowd/walk_field.hpp"

namespace swathe::nav {

// Lays a path on the floor, from the storey of its first point, and adds points where the floor bends.
void drape(const crowd::WalkField& field, std::vector<glm::vec3>& points);

}  // namespace swathe::nav
