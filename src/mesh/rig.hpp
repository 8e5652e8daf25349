#pragma once

#include <glm/mat3x2.hpp>
#include <glm/mat4x3.hpp>
#include <glm/mat4x4.hpp>
#include <string>
#include <vector>

#include "core/image.hpp"
#include "core/transform.hpp"
#include "mesh/mesh.hpp"

namespace swathe::mesh {

// A character as its file has it: any units, scaled joints, and clips as keys. Unlike a Model's, its
// bind pose need not be its rest pose.
struct Rig {
    static constexpr std::size_t most_bones = 256;

    struct Node {
        std::string name;
        int parent = -1;  // always earlier; -1 for a root
        Transform rest;   // relative to the parent
        glm::vec3 scale{1.0f};
    };

    // What a vertex's `joints` count. A node has two if two skins bind it differently.
    struct Bone {
        int node = 0;
        glm::mat4 inverse_bind{1.0f};  // from bind space to the node's
    };

    enum class Property : std::uint8_t { translation, rotation, scale };
    enum class Interpolation : std::uint8_t { step, linear, cubic };

    struct Channel {
        int node = 0;
        Property property = Property::translation;
        Interpolation interpolation = Interpolation::linear;
        std::vector<float> times;       // rising, and never empty
        std::vector<glm::vec4> values;  // rotations are xyzw; a cubic key is in-tangent, value, out-tangent
    };

    struct Animation {
        std::string name;  // may be empty
        float seconds = 0.0f;
        std::vector<Channel> channels;
    };

    // Which pair of coordinates a material's textures read, and how they transform it.
    struct UvMapping {
        int set = 0;
        glm::mat3x2 transform{1.0f};
    };

    // Every part is assembled in one bind space, which is the scene's wherever the bind pose is the rest
    // pose. Weights sum to 1.
    Mesh mesh;
    std::vector<Material> materials;
    std::vector<UvMapping> uv_mappings;  // one for each material
    std::vector<Image> textures;
    std::vector<Node> nodes;
    std::vector<Bone> bones;
    std::vector<Animation> animations;
};

// For each bone, what takes a point from bind space to the scene's: at rest, or at a time in an
// animation, which holds its first and last keys.
[[nodiscard]] std::vector<glm::mat4x3> skinning_matrices(const Rig& rig);
[[nodiscard]] std::vector<glm::mat4x3> skinning_matrices(const Rig& rig, std::size_t animation,
                                                         float seconds);

// For each bone, the nearest above it that moves any vertex, or -1.
[[nodiscard]] std::vector<int> bone_parents(const Rig& rig);

// Positions, normals and tangents as the matrices leave them.
[[nodiscard]] Mesh skinned(Mesh mesh, const std::vector<glm::mat4x3>& matrices);

// Moves a vertex with its normal and tangent. A mirror also needs its triangles turned over.
void transform(Vertex& vertex, const glm::mat4x3& matrix);

}  // namespace swathe::mesh
