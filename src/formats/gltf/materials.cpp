#include "formats/gltf/materials.hpp"

#include "core/error.hpp"
#include "formats/scenery_rules.hpp"

namespace swathe::formats::gltf {
namespace {

int add_texture(const File& file, int index, TextureShelf& textures) {
    if (index < 0) return -1;
    const tinygltf::Texture& texture = file.at(file.model.textures, index, "textures");
    const int image =
        whole_number(member(extension(texture.extensions, "EXT_texture_webp"), "source"), texture.source);
    std::string place = file.path + ": " + File::place_of("images", image);
    if (image < 0) place = file.path + ": " + File::place_of("textures", index);
    if (image >= 0 && image < std::ssize(file.model.images)) {
        const std::string& uri = file.model.images[image].uri;
        if (!uri.empty() && !uri.starts_with("data:")) place += " " + in_quotes(uri);
    }
    // With no source, its image is in a format that is not read, such as KTX2.
    return textures.add(place, [&] { return image < 0 ? std::string() : file.image(image); });
}

glm::vec3 colour_from(const std::vector<double>& factor) {
    if (factor.size() < 3) return glm::vec3(0.0f);
    return glm::clamp(glm::dvec3(factor[0], factor[1], factor[2]), 0.0, 1.0);
}

mesh::Material read_material(const File& file, const tinygltf::Material& source, TextureShelf& textures) {
    const tinygltf::PbrMetallicRoughness& pbr = source.pbrMetallicRoughness;
    const float strength = real_number(
        member(extension(source.extensions, "KHR_materials_emissive_strength"), "emissiveStrength"), 1.0f);
    mesh::Material material{
        .name = source.name,
        .colour = colour_from(pbr.baseColorFactor),
        .emissive = colour_from(source.emissiveFactor) * std::clamp(strength, 0.0f, brightest_glow),
        .metallic = saturate(static_cast<float>(pbr.metallicFactor)),
        .roughness = saturate(static_cast<float>(pbr.roughnessFactor)),
        .colour_texture = add_texture(file, pbr.baseColorTexture.index, textures),
        .emissive_texture = add_texture(file, source.emissiveTexture.index, textures),
        .normal_texture = add_texture(file, source.normalTexture.index, textures)};
    // Without its texture the whole surface would glow.
    if (source.emissiveTexture.index >= 0 && material.emissive_texture < 0)
        material.emissive = glm::vec3(0.0f);
    if (source.alphaMode == "MASK") material.alpha_cutoff = saturate(static_cast<float>(source.alphaCutoff));
    if (source.alphaMode == "BLEND") material.alpha_cutoff = usual_alpha_cutoff;

    // Exporters leave both factors at 1 beside this texture, which alone would make everything rough metal.
    if (pbr.metallicRoughnessTexture.index >= 0) {
        const int texture = add_texture(file, pbr.metallicRoughnessTexture.index, textures);
        const glm::vec4 mean = texture < 0 ? glm::vec4(0.0f, 0.6f, 0.0f, 0.0f) : textures.mean_of(texture);
        material.roughness *= mean.g;
        material.metallic *= mean.b;
    }
    return material;
}

glm::vec2 pair_from(const tinygltf::Value& value, float fallback) {
    if (value.ArrayLen() != 2) return glm::vec2(fallback);
    return {real_number(value.Get(0), fallback), real_number(value.Get(1), fallback)};
}

template <class TextureInfo>
UvMapping mapping_of(const TextureInfo& texture) {
    const tinygltf::Value& transform = extension(texture.extensions, "KHR_texture_transform");
    const float angle = real_number(member(transform, "rotation"), 0.0f);
    const glm::vec2 scale = pair_from(member(transform, "scale"), 1.0f);
    return {whole_number(member(transform, "texCoord"), texture.texCoord),
            {glm::vec2(std::cos(angle), -std::sin(angle)) * scale.x,
             glm::vec2(std::sin(angle), std::cos(angle)) * scale.y,
             pair_from(member(transform, "offset"), 0.0f)}};
}

}  // namespace

std::vector<mesh::Material> read_materials(const File& file, TextureShelf& textures) {
    std::vector<mesh::Material> materials;
    materials.reserve(file.model.materials.size() + 1);
    for (const tinygltf::Material& source : file.model.materials)
        materials.push_back(read_material(file, source, textures));
    materials.push_back(plain_material());
    return materials;
}

UvMapping uv_mapping(const tinygltf::Material& material) {
    const tinygltf::TextureInfo& colour = material.pbrMetallicRoughness.baseColorTexture;
    if (colour.index >= 0) return mapping_of(colour);
    if (material.emissiveTexture.index >= 0) return mapping_of(material.emissiveTexture);
    return mapping_of(material.normalTexture);
}

}  // namespace swathe::formats::gltf
