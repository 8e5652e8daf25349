#pragma once

#include "mesh/character.hpp"

namespace swathe::forge {

// Made on first use. giant/frame.hpp and giant/acts.hpp have what the rules need to know of it.
[[nodiscard]] const mesh::Character& giant();

}  // namespace swathe::forge
