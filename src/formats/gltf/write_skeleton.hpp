#pragma once

#include "formats/gltf/document.hpp"
#include "mesh/rig.hpp"

namespace swathe::formats::gltf {

// Writes the rig's nodes as scene 0, its bones as skin 0, and its animations. The document must have no
// nodes yet.
void write_skeleton(Document& document, const mesh::Rig& rig);

}  // namespace swathe::formats::gltf
