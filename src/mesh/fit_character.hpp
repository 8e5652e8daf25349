#pragma once

#include "mesh/character.hpp"
#include "mesh/rig.hpp"

namespace swathe::mesh {

// Makes an enemy of any rig; docs/characters.md has the method. What it had to make up goes in `warnings`.
// Throws InputError, which names `name`, for a rig with no surface.
[[nodiscard]] Character fit_character(const Rig& rig, const std::string& name,
                                      std::vector<std::string>& warnings);

}  // namespace swathe::mesh
