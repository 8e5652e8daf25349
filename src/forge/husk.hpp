#pragma once

#include "mesh/character.hpp"

namespace swathe::forge {

// The horde's fodder. Made on first use.
[[nodiscard]] const mesh::Character& husk();

}  // namespace swathe::forge
