#include "formats/obj/materials.hpp"

#include <tiny_obj_loader.h>

#include <glm/gtc/type_ptr.hpp>
#include <sstream>

#include "core/error.hpp"
#include "core/text_file.hpp"
#include "formats/folder.hpp"

namespace swathe::formats::obj {

std::vector<mesh::Material> read_library(const std::string& owner, const std::string& name,
                                         TextureShelf& textures) {
    std::istringstream text(read_text_file(file_beside(owner, name)));
    std::map<std::string, int> names;
    std::vector<tinyobj::material_t> sources;
    std::string ignored;
    tinyobj::LoadMtl(&names, &sources, &text, &ignored, &ignored);

    const auto texture = [&](const std::string& image) {
        if (image.empty()) return -1;
        const std::string path = (std::filesystem::path(name).parent_path() / image).string();
        return textures.add(owner + ": " + in_quotes(path),
                            [&] { return read_binary_file(file_beside(owner, path)); });
    };
    std::vector<mesh::Material> materials;
    for (const tinyobj::material_t& source : sources) {
        // Blender writes roughness r as an exponent of 1000 (1 - r)^2.
        const float from_exponent = 1.0f - std::sqrt(saturate(source.shininess / 1000.0f));
        mesh::Material material{
            .name = source.name,
            .colour = glm::clamp(glm::make_vec3(source.diffuse), 0.0f, 1.0f),
            .emissive = glm::clamp(glm::make_vec3(source.emission), 0.0f, 1000.0f),
            .metallic = saturate(source.metallic),
            .roughness = source.roughness > 0.0f ? saturate(source.roughness) : from_exponent,
            .colour_texture = texture(source.diffuse_texname),
            .emissive_texture = texture(source.emissive_texname),
            .normal_texture =
                texture(source.normal_texname.empty() ? source.bump_texname : source.normal_texname),
            .alpha_cutoff = source.alpha_texname.empty() ? 0.0f : 0.5f};
        // In Blender a texture takes the place of its colour.
        if (material.colour_texture >= 0) material.colour = glm::vec3(1.0f);
        if (material.emissive_texture >= 0 && material.emissive == glm::vec3(0.0f))
            material.emissive = glm::vec3(1.0f);
        materials.push_back(std::move(material));
    }
    return materials;
}

}  // namespace swathe::formats::obj
