#pragma once

#include "mesh/scenery.hpp"

namespace swathe::formats {

// The bytes of a .glb file that read_scenery reads back. Each part is an object with its marks in its name,
// since an editor keeps names where it may drop custom properties. The credit is an object too.
[[nodiscard]] std::string encode_level(const mesh::Scenery& scenery);

}  // namespace swathe::formats
