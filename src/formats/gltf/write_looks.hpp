#pragma once

#include "formats/gltf/document.hpp"
#include "formats/rig_reader.hpp"

namespace swathe::formats::gltf {

// Copies materials, textures and samplers with their extensions, and embeds the images. A material does
// without a texture whose image could not be read.
void write_looks(Document& document, const Looks& looks);

}  // namespace swathe::formats::gltf
