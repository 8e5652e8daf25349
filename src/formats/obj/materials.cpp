#include "formats/obj/materials.hpp"

#include <tiny_obj_loader.h>

#include <array>
#include <filesystem>
#include <glm/gtc/type_ptr.hpp>
#include <sstream>

#include "core/error.hpp"
#include "core/text_file.hpp"
#include "core/words.hpp"
#include "formats/folder.hpp"
#include "formats/scenery_rules.hpp"

namespace swathe::formats::obj {
namespace {

// tinyobjloader passes over a keyword in another letter case, and stops a number at its decimal comma.
std::string respelt_library(const std::string& path) {
    constexpr std::array<std::string_view, 12> keywords{
        "Kd", "Ke", "Ns", "Pm", "Pr", "newmtl", "map_Kd", "map_Ke", "map_d", "map_bump", "bump", "norm"};
    const std::string typed = read_text_file(path);
    std::string text;
    std::size_t materials = 0;
    int number = 0;
    for (std::string_view rest = typed; !rest.empty();) {
        ++number;
        std::string_view line = without_blanks(take_until(rest, "\n"));
        const std::string word = lower_case(take_until(line, blank_letters));
        const auto* keyword = std::ranges::find(keywords, word, lower_case);
        if (keyword == keywords.end()) continue;
        if (word == "newmtl" && ++materials > most_materials)
            throw InputError(path, number, too_many_materials, "merge some");
        std::string values(without_blanks(line));
        if (is_among(word, "kd ke ns pm pr")) std::ranges::replace(values, ',', '.');
        text.append(*keyword).append(" ").append(values) += '\n';
    }
    return text;
}

}  // namespace

std::vector<mesh::Material> read_library(const std::string& owner, const std::string& name,
                                         TextureShelf& textures) {
    std::istringstream text(respelt_library(file_beside(owner, name)));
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
            .emissive = glm::clamp(glm::make_vec3(source.emission), 0.0f, brightest_glow),
            .metallic = saturate(source.metallic),
            .roughness = source.roughness > 0.0f ? saturate(source.roughness) : from_exponent,
            .colour_texture = texture(source.diffuse_texname),
            .emissive_texture = texture(source.emissive_texname),
            .normal_texture =
                texture(source.normal_texname.empty() ? source.bump_texname : source.normal_texname),
            .alpha_cutoff = source.alpha_texname.empty() ? 0.0f : usual_alpha_cutoff};
        // In Blender a texture takes the place of its colour.
        if (material.colour_texture >= 0) material.colour = glm::vec3(1.0f);
        if (material.emissive_texture >= 0 && material.emissive == glm::vec3(0.0f))
            material.emissive = glm::vec3(1.0f);
        materials.push_back(std::move(material));
    }
    return materials;
}

}  // namespace swathe::formats::obj
