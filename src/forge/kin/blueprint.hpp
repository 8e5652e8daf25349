#pragma once

#include <string>

#include "forge/kin/parts.hpp"
#include "forge/kin/repertoire.hpp"
#include "mesh/character.hpp"

namespace swathe::forge::kin {

// From far away a figure is about 21 of these, in the bind pose. One whose widest point is left of the
// middle is mirrored.
struct Spindle {
    JointId joint;
    glm::vec3 from, widest, to;
    glm::vec2 radius;
    Surface surface;
    bool round = false;  // a ball, which costs as much as five others
};

// m of radius for the limbs' capsules.
struct Girths {
    float upper_arm, forearm, thigh, shin;
};

// Thin parts would be the first to go from a simplified mesh, yet they are how a far enemy is recognised.
// These are the shares of its triangles that each gets to itself. With none, it competes with the trunk.
struct Shares {
    float glows = 0.125f;
    float talons = 0.1f;
    float arms = 0.0f;
    float legs = 0.0f;
};

// Everything that is particular to one kind.
struct Blueprint {
    std::string name;
    Repertoire repertoire;
    std::vector<Part> parts;  // of both sides, in the bind pose
    std::vector<Spindle> spindles;
    std::vector<mesh::BoneCapsule> trunk;  // with the head
    Girths girths;
    JointId ember_joint = chest;
    glm::vec3 ember{0.0f};
    Shares shares;
    float detail = 1.0f;  // multiplies the triangles of the two simplified meshes
    std::vector<mesh::Material> palette = materials();
};

// Meshes, shades and simplifies the parts, breaks them into fragments, and records the clips.
[[nodiscard]] mesh::Character make_character(const Blueprint& blueprint);
// For a figure that shares none of the clips. Of the repertoire only the rig counts, so the strides and the
// time of the blow are left to the caller.
[[nodiscard]] mesh::Character make_character(const Blueprint& blueprint, std::vector<mesh::Clip> clips);

}  // namespace swathe::forge::kin
