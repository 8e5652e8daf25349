#pragma once

#include "nav/navigation.hpp"

namespace swathe::bench {

// A square yard strewn with boxes, and agents spread evenly over its free ground. The goal is the origin.
struct Scene {
    nav::Navigation navigation;
    float width;                               // m
    std::vector<std::optional<Bounds>> boxes;  // one on each plot but the goal's, in rows
    std::vector<glm::vec3> starts;
    std::vector<float> speeds;  // m/s

    // How far a point is on the map from the nearest box, if that is under a metre. Zero inside one.
    [[nodiscard]] float clearance(glm::vec3 point) const;
};

// The density is in agents for each square metre of free ground.
[[nodiscard]] Scene make_scene(int agents, float density);

}  // namespace swathe::bench
