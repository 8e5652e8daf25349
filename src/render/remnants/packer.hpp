#pragma once

#include <glm/ext/vector_int4_sized.hpp>
#include <span>

#include "core/disjoint_sets.hpp"
#include "mesh/mesh.hpp"
#include "render/remnants/numbering.hpp"

namespace swathe::render {

// As data/shaders/remnants.glsl takes it.
struct RemnantVertex {
    static constexpr float uncut = 0.25f;  // m; further than any heat spreads

    glm::vec3 position;
    glm::i8vec4 normal;
    glm::u8vec4 colour, joints, weights;
    glm::vec2 uv;  // on a cut face, m from its middle
    // On a cut face, m to each side of the triangle that is on the outline. On the skin, x is m to the cut.
    glm::vec3 to_edges{uncut};
    float cut_at = -1e6f;      // s on the debris's clock
    float face_radius = 0.0f;  // m, of a disc of the face's area
    float face_rank = 0.0f;    // 0 for the largest face, which the others are drawn over
    std::uint32_t material;
};

struct PackedMesh {
    std::vector<RemnantVertex> vertices;
    std::vector<std::uint32_t> indices;  // the skin's, and then the cut faces'
    std::size_t skin_indices = 0;
};

// Works out what the shader needs to know of a piece's cuts: each face's outline and size, and how far the
// skin round it is from the heat.
class Packer {
public:
    // Faces have `cut_material`. A face's triangles need corners of their own to know its outline; once
    // there would be more than `most_vertices`, the rest glow all over. Lengths that the shader is told of
    // are divided by `heft`. The result lasts until the next call.
    [[nodiscard]] const PackedMesh& pack(const mesh::Mesh& mesh, std::size_t cut_material,
                                         std::size_t most_vertices, float heft = 1.0f);

private:
    // One shell's cross-section.
    struct Face {
        glm::vec2 moment{0.0f};  // of its area in the texture
        float area = 0.0f, uv_area = 0.0f, rank = 0.0f;
    };

    void sort_triangles(const mesh::Mesh& mesh, std::size_t cut_material);
    void heat_skin(const mesh::Mesh& mesh);
    void find_faces(const mesh::Mesh& mesh);
    void outline_faces(const mesh::Mesh& mesh, std::size_t most_vertices);

    float heft_ = 1.0f;
    PackedMesh packed_;
    std::vector<std::uint32_t> cut_corners_;  // three for each triangle of a face
    Numbering points_, edges_, roots_;
    std::vector<std::uint32_t> point_owners_;  // for each point on an outline, a face's vertex that is there
    std::vector<std::uint32_t> sources_;       // for each vertex, the face's vertex that heats it
    DisjointSets shells_;                      // of the vertices of each face
    std::vector<Face> faces_;
};

}  // namespace swathe::render
