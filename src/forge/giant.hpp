#pragma once

#include "mesh/character.hpp"

namespace swathe::forge {

[[nodiscard]] const mesh::Character& giant();

}  // namespace swathe::forge
