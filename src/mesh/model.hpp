#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/image.hpp"
#include "core/transform.hpp"
#include "mesh/mesh.hpp"

namespace swathe::mesh {

struct Joint {
    std::string name;
    int parent = -1;  // always earlier in the skeleton; -1 for the root
    Transform rest;   // relative to the parent; the rest pose is the bind pose
};

// One transform for each joint.
using Pose = std::vector<Transform>;

// Poses relative to each joint's parent, evenly spaced from 0 to `seconds` inclusive.
// In a loop the last repeats the first.
struct Clip {
    std::string name;
    float seconds = 0.0f;
    bool loops = false;
    std::vector<Pose> frames;
};

// What a model file holds. Scenery has no skeleton and no clips.
struct Model {
    std::string name;
    Mesh mesh;
    std::vector<Material> materials;
    std::vector<Joint> skeleton;
    std::vector<Clip> clips;
    std::vector<Image> textures;
};

// For each joint, its place in the bind pose.
[[nodiscard]] Pose bind_pose(std::span<const Joint> skeleton);
// For each joint, what takes a point from the bind pose to where `local` puts it.
[[nodiscard]] Pose skinning_pose(std::span<const Joint> skeleton, std::span<const Transform> local);

}  // namespace swathe::mesh
