#pragma once

#include "formats/gltf/binding.hpp"

namespace swathe::formats::gltf {

// The channels that move nodes. Those of morph weights count only toward a clip's length.
// Throws InputError.
[[nodiscard]] std::vector<mesh::Rig::Animation> read_animations(const File& file, const Binding& binding);

}  // namespace swathe::formats::gltf
