#pragma once

#include "render/scenery/level_mesh.hpp"

namespace swathe::render {

// Lights that are only ever seen from afar, and so need no lamp: along the roads of a town's backdrop, and in
// hamlets on its outskirts.
[[nodiscard]] std::vector<glm::vec3> distant_lights(const LevelMesh& mesh, const Bounds& play);

}  // namespace swathe::render
