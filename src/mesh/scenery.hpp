#pragma once

#include "core/image.hpp"
#include "core/transform.hpp"
#include "mesh/mesh.hpp"

namespace swathe::mesh {

// What a node or an object was called, or given as a custom property. Children inherit `climbable`.
struct Marks {
    bool climbable = false, spawn = false, destination = false;
};

// One node or object. An empty one has no indices, and is kept only if it is marked.
struct SceneryPart {
    std::string name;
    glm::vec3 origin{0.0f};
    std::uint32_t first_index = 0, index_count = 0;
    Marks marks;
};

// A level as it is drawn: one mesh, with every transform applied, in metres with Y up.
struct Scenery {
    Mesh mesh;
    std::vector<Material> materials;  // never empty
    std::vector<Image> textures;
    std::vector<SceneryPart> parts;  // between them, they hold every triangle once
};

}  // namespace swathe::mesh
