#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "mesh/rig.hpp"

// All of these throw InputError.
namespace swathe::formats {

// Which of the optional vertex attributes a material's triangles came with.
struct Attributes {
    bool tangent = false, uv = false, second_uv = false, colour = false;
};

// What a rig leaves out, and a writer needs so that a copy looks like the original.
struct Looks {
    std::string json;                    // the file's materials, textures, samplers and required extensions
    std::vector<std::string> images;     // still encoded; empty where one could not be read
    std::vector<Attributes> attributes;  // for each of the rig's materials
};

struct RigFile {
    mesh::Rig rig;  // its materials are the file's, and then a plain one
    Looks looks;
    std::vector<std::string> warnings;  // what it had to do without, such as a missing texture
};

// Reads the default scene of a .glb, .gltf or .vrm file. One with no skin has a single bone, unless its
// nodes are animated.
[[nodiscard]] RigFile read_rig_file(const std::string& path);
[[nodiscard]] mesh::Rig read_rig(const std::string& path);
// The same from memory. `name` is for messages.
[[nodiscard]] RigFile decode_rig_file(const std::string& name, std::string_view bytes);

}  // namespace swathe::formats
