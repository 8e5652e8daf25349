#pragma once

#include <span>

#include "render/scenery/level_mesh.hpp"

namespace swathe::render {

// How a town's streets are lit, baked from above, so that a pixel costs the same with any number of lamps.
struct StreetMaps {
    StreetMaps(const LevelMesh& mesh, std::span<const glm::vec3> street_lights, const Bounds& play);

    glm::vec3 corner{0.0f};  // heights are measured from its y
    float texel = 0.0f;      // m
    int size = 0;
    // The way to the lamps in x and z and their height, each times their strength here, and that strength.
    std::vector<glm::vec4> lamps;
    // The mean height of roofs, trees and ground close by and all round, and the glow of the lamps all round.
    std::vector<glm::vec4> shelter;
};

}  // namespace swathe::render
