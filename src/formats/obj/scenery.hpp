#pragma once

#include "mesh/scenery.hpp"

namespace swathe::formats::obj {

// Throws InputError.
[[nodiscard]] mesh::Scenery read_scenery(const std::string& path, std::vector<std::string>& warnings);

}  // namespace swathe::formats::obj
