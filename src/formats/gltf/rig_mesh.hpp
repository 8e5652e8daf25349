#pragma once

#include "formats/gltf/binding.hpp"
#include "formats/rig_reader.hpp"

namespace swathe::formats::gltf {

// Every mesh of the default scene in bind space, with its default morph weights applied. Notes in
// `attributes` what each material's triangles came with. Throws InputError.
[[nodiscard]] mesh::Mesh read_rig_mesh(const File& file, const Hierarchy& hierarchy, Binding& binding,
                                       std::span<Attributes> attributes);

}  // namespace swathe::formats::gltf
