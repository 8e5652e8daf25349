#include "formats/scenery_writer.hpp"

#include <map>
#include <unordered_map>

#include "formats/gltf/document.hpp"
#include "formats/gltf/write_materials.hpp"
#include "formats/scenery_rules.hpp"

namespace swathe::formats {
namespace {

using gltf::Document;
using gltf::json_list;

// The triangles of one part that are of one material, about the part's origin.
class LevelPrimitive {
public:
    void add(const mesh::Mesh& mesh, std::uint32_t index, glm::vec3 origin) {
        const auto [entry, is_new] =
            renumbered_.try_emplace(index, static_cast<std::uint32_t>(positions_.size()));
        indices_.push_back(entry->second);
        if (!is_new) return;
        const mesh::Vertex& vertex = mesh.vertices[index];
        positions_.push_back(vertex.position - origin);
        normals_.push_back(normalize_or(vertex.normal, up));
        colours_.push_back(glm::clamp(vertex.colour, 0.0f, 1.0f));
        uvs_.push_back(vertex.uv);
    }

    [[nodiscard]] nlohmann::json write(Document& document, std::size_t material) const {
        constexpr Document::Use use = Document::Use::vertices;
        nlohmann::json attributes{{"POSITION", document.add_positions(positions_)}};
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
    gltf::write_materials(document, scenery.materials, scenery.textures);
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
