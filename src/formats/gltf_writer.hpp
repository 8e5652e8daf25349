#pragma once

#include <string>

#include "mesh/model.hpp"

namespace swathe::formats {

// The bytes of a binary glTF 2.0 file, with one primitive for each material in use.
// A model with a skeleton also gets its skin and clips.
[[nodiscard]] std::string encode_glb(const mesh::Model& model);

}  // namespace swathe::formats
