#include "formats/gltf/write_materials.hpp"

#include "formats/png_writer.hpp"

namespace swathe::formats::gltf {
namespace {

void write_material(Document& document, const mesh::Material& material) {
    // The core format stops at 1, so the excess goes into an extension.
    const float strength = std::max({1.0f, material.emissive.r, material.emissive.g, material.emissive.b});
    nlohmann::json written{{"name", material.name},
                           {"emissiveFactor", json_list(material.emissive / strength)}};
    nlohmann::json& surface = written["pbrMetallicRoughness"];
    surface = {{"baseColorFactor", json_list(glm::vec4(glm::clamp(material.colour, 0.0f, 1.0f), 1.0f))},
               {"metallicFactor", material.metallic},
               {"roughnessFactor", material.roughness}};
    if (material.colour_texture >= 0) surface["baseColorTexture"]["index"] = material.colour_texture;
    if (material.emissive_texture >= 0) written["emissiveTexture"]["index"] = material.emissive_texture;
    if (material.normal_texture >= 0) written["normalTexture"]["index"] = material.normal_texture;
    if (material.alpha_cutoff > 0.0f)
        written.update({{"alphaMode", "MASK"}, {"alphaCutoff", material.alpha_cutoff}});
    if (strength > 1.0f) {
        written["extensions"]["KHR_materials_emissive_strength"]["emissiveStrength"] = strength;
        document.json["extensionsUsed"] = {"KHR_materials_emissive_strength"};
    }
    document.add("materials", std::move(written));
}

}  // namespace

void write_materials(Document& document, std::span<const mesh::Material> materials,
                     std::span<const Image> textures) {
    for (const Image& texture : textures) {
        const std::size_t view = document.add_view(encode_png(texture));
        document.add("textures",
                     {{"source", document.add("images", {{"bufferView", view}, {"mimeType", "image/png"}})}});
    }
    for (const mesh::Material& material : materials) write_material(document, material);
}

}  // namespace swathe::formats::gltf
