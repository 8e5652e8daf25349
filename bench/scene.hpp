#pragma once

#include "nav/navigation.hpp"

namespace swathe::bench {

// A square yard strewn with boxes, and agents spread evenly over its free ground. The goal is the origin.
struct Scene {
    nav::Navigation navigation;
    float width;  // m
    int boxes;
    std::vector<glm::vec3> starts;
    std::vector<float> speeds;  // m/s
};

// The density is in agents for each square metre of free ground.
[[nodiscard]] Scene make_scene(int agents, float density);

}  // namespace swathe::bench
