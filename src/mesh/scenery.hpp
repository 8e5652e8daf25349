#pragma once

#include "core/image.hpp"
#include "core/transform.hpp"
#include "mesh/mesh.hpp"

namespace swathe::mesh {

// What a node or an object was called, or given as a custom property. Children inherit `climbable`.
struct Marks {
    bool climbable = false, spawn = false, destination = false;
    bool nocollide = false;  // drawn, and not solid
    bool collider = false;   // solid, and not drawn
    bool playlimit = false;  // not drawn; it stops the player, and nothing else
    bool sealed = false;     // there is no room under its upward faces, until a downward one
    bool footway = false;    // civilians prefer the floor that it lies on, solid or not
    bool roadway = false;    // and avoid this one, unless it is a footway too
    bool deepwater = false;  // drawn, and not solid; whoever sinks through it is out
    bool lightspot = false;  // a lamp shines from its origin

    bool operator==(const Marks&) const = default;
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
    std::string credit;              // for whoever its data came from
};

}  // namespace swathe::mesh
