#include "formats/rig_reader.hpp"

#include <filesystem>

#include "core/error.hpp"
#include "core/words.hpp"
#include "formats/folder.hpp"
#include "formats/gltf/animations.hpp"
#include "formats/gltf/binding.hpp"
#include "formats/gltf/materials.hpp"
#include "formats/gltf/primitives.hpp"
#include "formats/gltf/rig_mesh.hpp"
#include "formats/scenery_rules.hpp"

namespace swathe::formats {
namespace {

// A vertex numbers its material in 16 bits, and those of caps and coarse copies follow the file's.
constexpr std::size_t most_rig_materials = most_materials - 4;

void check_image_sizes(const gltf::File& file) {
    std::size_t total = 0;
    for (int index = 0; index < std::ssize(file.model.images); ++index) {
        try {
            total += file.image_size(index);
        } catch (const InputError&) {
            continue;  // it will not be read
        }
        if (total > largest_binary_file)
            file.fail(gltf::File::place_of("images", index), "takes the images past 1 GiB",
                      "use fewer or smaller ones");
    }
}

std::vector<std::string> encoded_images(const gltf::File& file) {
    std::vector<std::string> images(file.model.images.size());
    for (int index = 0; index < std::ssize(images); ++index) {
        try {
            images[index] = file.image(index);
        } catch (const InputError&) {
            images[index].clear();  // reading the materials has warned of it
        }
    }
    return images;
}

}  // namespace

RigFile decode_rig_file(const std::string& name, std::string_view bytes) {
    const gltf::File file = gltf::decode_file(name, bytes);
    if (file.model.materials.size() > most_rig_materials)
        file.fail("materials", "has more than 65,531 entries, the most for a character",
                  "merge some of them");
    check_image_sizes(file);
    RigFile result;
    mesh::Rig& rig = result.rig;
    TextureShelf textures(result.warnings);
    rig.materials = gltf::read_materials(file, textures);
    rig.textures = textures.take();
    for (const tinygltf::Material& material : file.model.materials)
        rig.uv_mappings.push_back(gltf::uv_mapping(material));
    rig.uv_mappings.emplace_back();
    result.looks = {file.looks, encoded_images(file), std::vector<Attributes>(rig.materials.size())};

    const gltf::Hierarchy hierarchy = gltf::read_hierarchy(file);
    gltf::check_triangle_count(file, hierarchy);
    gltf::Binding binding(file, hierarchy);
    rig.mesh = gltf::read_rig_mesh(file, hierarchy, binding, result.looks.attributes);
    if (rig.mesh.indices.empty()) throw InputError(name, no_triangles, no_triangles_fix);
    rig.bones = binding.finish(rig.mesh);
    rig.nodes = binding.nodes();
    rig.animations = gltf::read_animations(file, binding);
    return result;
}

RigFile read_rig_file(const std::string& path) {
    const std::string kind = lower_case(std::filesystem::path(path).extension().string());
    if (kind != ".glb" && kind != ".gltf" && kind != ".vrm")
        throw InputError(path, "is not a kind of character file", "give a .glb, .gltf or .vrm file");
    return decode_rig_file(path, read_binary_file(path));
}

mesh::Rig read_rig(const std::string& path) {
    return read_rig_file(path).rig;
}

}  // namespace swathe::formats
