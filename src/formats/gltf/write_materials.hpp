#pragma once

#include <span>

#include "core/image.hpp"
#include "formats/gltf/document.hpp"
#include "mesh/mesh.hpp"

namespace swathe::formats::gltf {

// Into a document that has none yet, so that each keeps its number. The textures are embedded as PNG.
void write_materials(Document& document, std::span<const mesh::Material> materials,
                     std::span<const Image> textures);

}  // namespace swathe::formats::gltf
