#pragma once

#include "formats/gltf/file.hpp"
#include "formats/texture_shelf.hpp"
#include "mesh/rig.hpp"

namespace swathe::formats::gltf {

// Which TEXCOORD set a material reads, and the KHR_texture_transform to bake into it.
using UvMapping = mesh::Rig::UvMapping;

// The file's materials in order, and then a plain one. Throws InputError.
[[nodiscard]] std::vector<mesh::Material> read_materials(const File& file, TextureShelf& textures);

// A vertex has one pair of coordinates, so the first of the colour, emissive and normal textures decides.
[[nodiscard]] UvMapping uv_mapping(const tinygltf::Material& material);

}  // namespace swathe::formats::gltf
