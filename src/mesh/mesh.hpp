#pragma once

#include <cstdint>
#include <glm/ext/vector_uint4_sized.hpp>
#include <glm/vec4.hpp>
#include <string>
#include <vector>

#include "core/math.hpp"

namespace swathe::mesh {

// Colours are linear.
struct Material {
    std::string name;
    glm::vec3 colour{1.0f};
    glm::vec3 emissive{0.0f};  // above 1, it blooms
    float metallic = 0.0f;
    float roughness = 0.5f;
    // Indices into the textures of a model or a scenery, or -1. Colour and emissive are sRGB, and multiply
    // the values above.
    int colour_texture = -1, emissive_texture = -1, normal_texture = -1;
    float alpha_cutoff = 0.0f;  // texels of the colour texture with less alpha than this are holes
};

struct Vertex {
    glm::vec3 position{0.0f};  // in the bind pose
    glm::vec3 normal{0.0f, 1.0f, 0.0f};
    glm::vec4 tangent{0.0f};  // as in glTF, with the handedness in w; zero for none
    glm::vec2 uv{0.0f}, second_uv{0.0f};
    glm::vec3 colour{1.0f};  // multiplies the material's, and carries baked occlusion
    glm::u8vec4 joints{0};   // heaviest first
    glm::vec4 weights{1.0f, 0.0f, 0.0f, 0.0f};
    std::uint16_t material = 0;  // the same on all three corners of a triangle
};

// Triangles are anticlockwise from outside. Vertices are split at creases and between materials.
struct Mesh {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;

    [[nodiscard]] std::size_t triangle_count() const { return indices.size() / 3; }
};

}  // namespace swathe::mesh
