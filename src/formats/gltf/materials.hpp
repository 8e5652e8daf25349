#pragma once

#include <glm/mat3x2.hpp>

#include "formats/gltf/file.hpp"
#include "formats/texture_shelf.hpp"
#include "mesh/mesh.hpp"

namespace swathe::formats::gltf {

// Which TEXCOORD set a material reads, and the KHR_texture_transform to bake into it.
struct UvMapping {
    int set = 0;
    glm::mat3x2 transform{1.0f};
};

// The file's materials in order, and then a plain one. Throws InputError.
[[nodiscard]] std::vector<mesh::Material> read_materials(const File& file, TextureShelf& textures);

// A vertex has one pair of coordinates, so the first of the colour, emissive and normal textures decides.
[[nodiscard]] UvMapping uv_mapping(const tinygltf::Material& material);

}  // namespace swathe::formats::gltf
