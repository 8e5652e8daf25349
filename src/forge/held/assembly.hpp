#pragma once

#include "forge/held/rig.hpp"
#include "forge/held_weapon.hpp"
#include "forge/shape/kit.hpp"

namespace swathe::forge::held_parts {

inline constexpr float edge = 0.0016f;  // m of bevel

// In the order of the model's materials.
enum Surface : MaterialId { gunmetal, ceramic, rubber, steel, cyan, cell, paint, plasma };

// On the screen a gun has a stock and two handles. A tracked hand carries it on a yoke.
enum class Mounting : std::uint8_t { handles, yoke };

[[nodiscard]] std::vector<mesh::Material> held_materials();
[[nodiscard]] mesh::Mesh shaded(std::span<const Part> parts);

// What a fist closes round, on a gun.
void add_handle(Kit& kit, JointId joint, const Transform& grip);

// Meshes and shades the parts for a weapon that has all but its mesh, and takes it to the eye's space.
[[nodiscard]] HeldWeapon assemble(const Kit& kit, HeldWeapon held, const Transform& hold = seen_from_eye());

}  // namespace swathe::forge::held_parts
