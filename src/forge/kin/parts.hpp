#pragma once

#include "forge/kin/rig.hpp"
#include "forge/shape/kit.hpp"

// The materials and the small machinery that make the kinds one family.
namespace swathe::forge::kin {

inline constexpr float edge = 0.007f;  // m of bevel on a plate

// In the order of materials().
enum Surface : MaterialId { ivory, sinew, steel, ember, eye, molten };

[[nodiscard]] std::vector<mesh::Material> materials();

// All of `middle`, and all of `left` with its reflection on the right.
[[nodiscard]] std::vector<Part> with_both_sides(const Kit& middle, const Kit& left);
// The same, from the functions that fill the two kits.
using Modellers = std::initializer_list<void (*)(Kit&)>;
[[nodiscard]] std::vector<Part> assembled(Modellers middle, Modellers left);

// One cross-section of a plate that lies along Z and faces +Y.
struct Arch {
    float z, half_width;
    float crest, rim;    // heights of its middle and its edges
    float point = 0.0f;  // how far the middle lies ahead of the edges
};

struct Plating {
    Surface surface = ivory;
    float thickness = 0.02f;
    Size size = Size::large;
    int slots = 0;  // on each flank, between the last two arches
    Surface slot = ember;
};

// A bevelled plate, in the frame of whatever is mounted. It is darker at the root, where others overlap it.
void add_plate(Kit& kit, const std::vector<Arch>& arches, const Plating& plating = {});

// The radii of a limb's dark core.
struct Muscle {
    float upper, lower, joints;
};
// For the limb that starts at `root`, which is the upper arm or the thigh. Hinges come with it.
void add_limb(Kit& kit, const Rig& rig, Bone root, const Muscle& muscle);

// A diamond in section, pointed at both ends. `radius` is at its widest.
[[nodiscard]] Solid spike(glm::vec3 root, glm::vec3 widest, glm::vec3 tip, glm::vec2 radius, Surface surface);

// Part of a circle about X, between two angles in degrees from +Y toward +Z. `section` is along X and
// outward.
[[nodiscard]] Solid arc(float radius, glm::vec2 angles, int steps, glm::vec2 section, Surface surface);

// A drum through the joint at the root of `bone`, on the axis that it bends about.
void add_hinge(Kit& kit, const Rig& rig, Bone bone, float radius, float half_width);

// These are placed in the frame of whatever is mounted.
void add_piston(Kit& kit, glm::vec3 from, glm::vec3 to, float radius = 0.02f);
void add_talon(Kit& kit, const Transform& frame, float scale, Size size);

}  // namespace swathe::forge::kin
