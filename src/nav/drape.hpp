#pragma once

#include "crowd/walk_field.hpp"

namespace swathe::nav {

// Lays a path on the floor, from the storey of its first point, and adds points where the floor bends.
class Drape {
public:
    Drape();
    void operator()(const crowd::WalkField& field, std::vector<glm::vec3>& points);

private:
    std::vector<glm::vec3> corners_, samples_;
};

}  // namespace swathe::nav
