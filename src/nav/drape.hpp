#pragma once

#include "crowd/walk_field.hpp"

namespace swathe::nav {

// The point, on the floor that is within a metre or so of `height`.
[[nodiscard]] glm::vec3 on_floor_near(const crowd::WalkField& field, glm::vec3 point, float height);

// Lays a path on the floor, from the storey of its first point, and adds points where the floor bends.
class Drape {
public:
    Drape();
    void operator()(const crowd::WalkField& field, std::vector<glm::vec3>& points);

private:
    std::vector<glm::vec3> corners_, samples_;
};

}  // namespace swathe::nav
