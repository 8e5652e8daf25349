#pragma once

#include "formats/gltf/file.hpp"

// Each decodes into new buffers, and points the file's views or accessors at them. Both throw InputError.
namespace swathe::formats::gltf {

void decode_meshopt(File& file);
void decode_draco(File& file);

}  // namespace swathe::formats::gltf
