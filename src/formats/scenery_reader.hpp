#pragma once

#include "mesh/scenery.hpp"

namespace swathe::formats {

// Reads a .glb, .gltf or .obj file. What it had to do without, such as a missing texture, goes in `warnings`.
// Throws InputError.
[[nodiscard]] mesh::Scenery read_scenery(const std::string& path, std::vector<std::string>& warnings);

}  // namespace swathe::formats
