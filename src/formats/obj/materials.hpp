#pragma once

#include "formats/texture_shelf.hpp"
#include "mesh/mesh.hpp"

namespace swathe::formats::obj {

// The materials of the .mtl file that `owner` names. Throws InputError.
[[nodiscard]] std::vector<mesh::Material> read_library(const std::string& owner, const std::string& name,
                                                       TextureShelf& textures);

}  // namespace swathe::formats::obj
