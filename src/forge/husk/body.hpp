#pragma once

#include <vector>

#include "forge/shape/kit.hpp"
#include "mesh/mesh.hpp"

namespace swathe::forge::husk_parts {

inline constexpr float edge = 0.007f;  // m of bevel on a plate

// In the order of materials().
enum Surface : MaterialId { ivory, sinew, steel, ember, eye, molten };

[[nodiscard]] std::vector<mesh::Material> materials();

// Every part of the whole figure, in the bind pose.
[[nodiscard]] std::vector<Part> body();

// The same figure as a few spindles with this many sides, for when it is a few pixels tall.
[[nodiscard]] std::vector<Part> stand_in(int sides);

// What body() is made of. Arms and legs are the left ones.
void add_head(Kit& kit);
void add_trunk(Kit& kit);
void add_arm(Kit& kit);
void add_leg(Kit& kit);

}  // namespace swathe::forge::husk_parts
