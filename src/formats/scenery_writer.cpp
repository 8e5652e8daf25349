#include "formats/scenery_writer.hpp"

#include <map>
#include <unordered_map>

#include "core/geometry.hpp"
#include "formats/gltf/document.hpp"
#include "formats/png_writer.hpp"
#include "formats/scenery_rules.hpp"

namespace swathe::formats {
namespace {

using gltf::Document;
using gltf::json_list;

void write_level_material(Document& document, const mesh::Material& material) {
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

// The triangles of one part that are of one material, about the part's origin.
class LevelPrimitive {
public:
    void add(const mesh::Mesh& mesh, std::uint32_t index, glm::vec3 origin) {
        const auto [entry, is_new] =
            renumbered_.try_emplace(index, static_cast<std::uint32_t>(positions_.size()));
        indices_.push_back(entry->second);
        if (!is_new) return;
        const mesh::Vertex& vertex = mesh.vertices[index];
        bounds_.add(positions_.emplace_back(vertex.position - origin));
        normals_.push_back(normalize_or(vertex.normal, up));
        colours_.push_back(glm::clamp(vertex.colour, 0.0f, 1.0f));
        uvs_.push_back(vertex.uv);
    }

    [[nodiscard]] nlohmann::json write(Document& document, std::size_t material) const {
        constexpr Document::Use use = Document::Use::vertices;
        nlohmann::json attributes{{"POSITION", document.add_accessor(positions_, use)}};
        document.json["accessors"].back().update(
            {{"min", json_list(bounds_.min)}, {"max", json_list(bounds_.max)}});
        attributes["NORMAL"] = document.add_accessor(normals_, use);
        attributes["COLOR_0"] = document.add_accessor(colours_, use);
        attributes["TEXCOORD_0"] = document.add_accessor(uvs_, use);
        return {{"attributes", std::move(attributes)},
                {"indices", document.add_accessor(indices_, Document::Use::indices)},
                {"material", material}};
    }

private:
    std::unordered_map<std::uint32_t, std::uint32_t> renumbered_;
    std::vector<glm::vec3> positions_, normals_, colours_;
    std::vector<glm::vec2> uvs_;
    std::vector<std::uint32_t> indices_;
    Bounds bounds_;
};

std::size_t write_level_part(Document& document, const mesh::Scenery& scenery, const mesh::SceneryPart& part,
                             const std::string& name) {
    // An editor turns and scales an object about its origin, so that is kept near its faces.
    const glm::vec3 origin = part.index_count == 0 ? part.origin : glm::trunc(part.origin);
    nlohmann::json node{{"name", with_marks(name, part.marks)}, {"translation", json_list(origin)}};
    const bool unseen = part.marks.collider || part.marks.playlimit;
    std::map<std::size_t, LevelPrimitive> by_material;
    for (const std::uint32_t index :
         std::span(scenery.mesh.indices).subspan(part.first_index, part.index_count))
        by_material[unseen ? scenery.materials.size() : scenery.mesh.vertices[index].material].add(
            scenery.mesh, index, origin);
    if (!by_material.empty()) {
        nlohmann::json mesh{{"name", name}};
        for (const auto& [material, primitive] : by_material)
            mesh["primitives"].push_back(primitive.write(document, material));
        node["mesh"] = document.add("meshes", std::move(mesh));
    }
    return document.add("nodes", std::move(node));
}

}  // namespace

std::string encode_level(const mesh::Scenery& scenery) {
    Document document;
    for (const Image& texture : scenery.textures) {
        const std::size_t view = document.add_view(encode_png(texture));
        document.add("textures",
                     {{"source", document.add("images", {{"bufferView", view}, {"mimeType", "image/png"}})}});
    }
    for (const mesh::Material& material : scenery.materials) write_level_material(document, material);
    document.add("materials", {{"name", "unseen"},
                               {"alphaMode", "BLEND"},
                               {"pbrMetallicRoughness", {{"baseColorFactor", {0.3, 0.9, 1.0, 0.0}}}}});

    nlohmann::json nodes = nlohmann::json::array();
    if (!scenery.credit.empty()) {
        document.json["asset"]["copyright"] = scenery.credit;
        nodes.push_back(document.add("nodes", {{"name", scenery.credit}}));
    }
    // Blender is slow to number thousands of objects that share a name.
    std::unordered_map<std::string, int> uses;
    for (const mesh::SceneryPart& part : scenery.parts) {
        const int use = ++uses[part.name];
        nodes.push_back(write_level_part(document, scenery, part,
                                         use == 1 ? part.name : part.name + " " + std::to_string(use)));
    }
    document.add("scenes", {{"name", "level"}, {"nodes", std::move(nodes)}});
    return document.glb();
}

}  // namespace swathe::formats
