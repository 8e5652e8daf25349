#pragma once

#include <array>

#include "mesh/model.hpp"

// What is worn and held in VR, at life size and in the space of a tracked hand: the origin is in the fist,
// and -Z runs along the barrel or the blade.
namespace swathe::forge {

// A gun of the screen, refitted so that its bore is in line with the fist. It keeps its joints, and so its
// clips.
struct TrackedGun {
    static constexpr float scale = 0.66f;    // the screen's is larger than life
    static constexpr float length = 0.613f;  // m from the fist to the muzzle

    mesh::Mesh mesh;
    Transform fitting;  // from the screen's model to the hand, before the scale

    // A place on the screen's model, on this one.
    [[nodiscard]] Transform place(const Transform& on_the_screen) const;
    // The same for what a skinning pose does to a joint.
    [[nodiscard]] Transform motion(const Transform& on_the_screen) const;
};

struct TrackedModels {
    static constexpr float steel_length = 1.1f;  // m from the fist to the sword's point

    std::vector<mesh::Material> materials;
    mesh::Mesh left_fist, right_fist;  // each with its cuff, closed on a gun's handle
    mesh::Mesh yoke;                   // that handle, and the two arms that carry either gun
    mesh::Mesh sword;
    std::array<TrackedGun, 2> guns;  // the rifle and the ray gun
};

// Made on first use.
[[nodiscard]] const TrackedModels& tracked_models();

// Turns a fist from a gun's handle onto the sword's.
[[nodiscard]] Transform fist_on_the_sword();

}  // namespace swathe::forge
