#pragma once

#include "mesh/character.hpp"

// The husk's kin. Each is made on first use, and different ones may be made on different threads.
namespace swathe::forge {

[[nodiscard]] const mesh::Character& leaper();
[[nodiscard]] const mesh::Character& caster();
[[nodiscard]] const mesh::Character& brute();
[[nodiscard]] const mesh::Character& bomber();

}  // namespace swathe::forge
