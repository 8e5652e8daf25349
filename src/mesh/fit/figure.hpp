#pragma once

#include "mesh/model.hpp"
#include "mesh/rig.hpp"

namespace swathe::mesh::fit {

// A rig in its rest pose, reduced to one tree of the joints that carry vertices. Joints have a place and no
// axes of their own, so a joint's rotation is how far its part has turned.
struct Figure {
    struct Link {
        std::string name;
        int parent;        // always earlier; only the first has none
        std::size_t bone;  // of the rig
    };

    Mesh mesh;  // with each material's texture transform in `uv`
    std::vector<Link> joints;
    std::vector<glm::vec3> pivots;  // of the joints
    glm::mat4 from_scene{1.0f};

    // Scales about the origin, and then places.
    void move(float scale, const Transform& placement);
    [[nodiscard]] std::vector<Joint> skeleton() const;
    // The nearest that rigid joints come to a moment of an animation, relative to their parents.
    [[nodiscard]] Pose pose_at(const Rig& rig, std::size_t animation, float seconds) const;
    // The joint that has most say over the triangle at an index.
    [[nodiscard]] static int owner_of(const Mesh& mesh, std::size_t first_index);
};

// About 1 across. Throws InputError.
[[nodiscard]] Figure figure_of(const Rig& rig, const std::string& name);

[[nodiscard]] float area_of(const Mesh& mesh, std::size_t first_index);
[[nodiscard]] float surface_of(const Mesh& mesh);

}  // namespace swathe::mesh::fit
