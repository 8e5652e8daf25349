#pragma once

#include "mesh/fit/anatomy.hpp"

namespace swathe::mesh::fit {

// Gives the character a clip for every Motion, from the rig's where one is named for it, and its strides.
void add_clips(Character& character, const Rig& rig, const Figure& figure, const Anatomy& anatomy,
               std::vector<std::string>& warnings);

}  // namespace swathe::mesh::fit
