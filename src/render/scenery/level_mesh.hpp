#pragma once

#include <glm/ext/vector_int4_sized.hpp>

#include "core/geometry.hpp"
#include "mesh/scenery.hpp"
#include "render/scenery/traits.hpp"

namespace swathe::render {

struct LevelVertex {
    glm::vec3 position;
    glm::i8vec4 normal;
    glm::vec2 uv;
    glm::u8vec4 colour;  // its square root, and whether it is climbable
};

// A level's mesh as the GPU takes it, in a third of the room.
struct LevelMesh {
    std::vector<LevelVertex> vertices;
    std::vector<std::uint16_t> materials;  // of each vertex
    std::vector<std::uint32_t> indices;
    std::vector<Traits> traits;  // of each material
    Bounds bounds;

    explicit LevelMesh(const mesh::Scenery& scenery);

    [[nodiscard]] bool is_a_town() const;
    [[nodiscard]] const Traits& traits_at(std::uint32_t vertex) const { return traits[materials[vertex]]; }
    [[nodiscard]] Triangle triangle(std::size_t number) const {
        const auto corner = [&](std::size_t i) { return vertices[indices[3 * number + i]].position; };
        return {corner(0), corner(1), corner(2)};
    }
};

// Carries a town's land and sea on from the rim of its map to the horizon. `bounds` stays as it is.
void add_outskirts(LevelMesh& mesh);

}  // namespace swathe::render
