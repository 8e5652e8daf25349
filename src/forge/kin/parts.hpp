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

// A drum through the joint at the root of `bone`, on the axis that it bends about.
void add_hinge(Kit& kit, const Rig& rig, Bone bone, float radius, float half_width);

// These are placed in the frame of whatever is mounted.
void add_piston(Kit& kit, glm::vec3 from, glm::vec3 to, float radius = 0.02f);
void add_talon(Kit& kit, const Transform& frame, float scale, Size size);

}  // namespace swathe::forge::kin
