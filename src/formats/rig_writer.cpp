#include "formats/rig_writer.hpp"

#include <algorithm>
#include <map>

#include "formats/gltf/document.hpp"
#include "formats/gltf/write_looks.hpp"
#include "formats/gltf/write_skeleton.hpp"

namespace swathe::formats {
namespace {

using gltf::Document;
using mesh::Vertex;

// The triangles of each material, with only the vertices that they use.
std::map<std::uint16_t, mesh::Mesh> split_by_material(const mesh::Mesh& whole) {
    constexpr std::uint32_t not_yet = ~0U;
    std::map<std::uint16_t, mesh::Mesh> parts;
    std::vector<std::uint32_t> copies(whole.vertices.size(), not_yet);
    for (const std::uint32_t index : whole.indices) {
        mesh::Mesh& part = parts[whole.vertices[index].material];
        if (copies[index] == not_yet) {
            copies[index] = static_cast<std::uint32_t>(part.vertices.size());
            part.vertices.push_back(whole.vertices[index]);
        }
        part.indices.push_back(copies[index]);
    }
    return parts;
}

// glTF has no way to say that one vertex lacks a tangent.
glm::vec4 unit_tangent(const Vertex& vertex) {
    const glm::vec3 any = normalize_or(glm::cross(up, vertex.normal), {1.0f, 0.0f, 0.0f});
    return {normalize_or(vertex.tangent, any), vertex.tangent.w < 0.0f ? -1.0f : 1.0f};
}

nlohmann::json add_primitive(Document& document, const mesh::Mesh& part, Attributes wanted) {
    nlohmann::json attributes{
        {"POSITION", document.add_positions(gltf::column_of(part.vertices, &Vertex::position))}};
    const auto add = [&](const char* name, const auto& read) {
        attributes[name] = document.add_attribute(part, read);
    };
    add("NORMAL", [](const Vertex& vertex) { return normalize_or(vertex.normal, up); });
    if (wanted.tangent) add("TANGENT", unit_tangent);
    if (wanted.uv || wanted.second_uv) add("TEXCOORD_0", &Vertex::uv);
    if (wanted.second_uv) add("TEXCOORD_1", &Vertex::second_uv);
    if (wanted.colour)
        add("COLOR_0", [](const Vertex& vertex) { return glm::clamp(vertex.colour, 0.0f, 1.0f); });
    add("JOINTS_0", gltf::joints_in_use);
    add("WEIGHTS_0", &Vertex::weights);
    return {{"attributes", attributes},
            {"indices", document.add_accessor(part.indices, Document::Use::indices)}};
}

}  // namespace

RigWriter::RigWriter(const RigFile& source)
    : common_(std::make_unique<Document>()),
      attributes_(source.looks.attributes),
      plain_material_(static_cast<std::uint16_t>(source.rig.materials.size() - 1)) {
    gltf::write_looks(*common_, source.looks);
    gltf::write_skeleton(*common_, source.rig);

    const std::vector<mesh::Material>& materials = source.rig.materials;
    cut_material_ = static_cast<std::uint16_t>(std::ranges::find(materials, "cut", &mesh::Material::name) -
                                               materials.begin());
    if (cut_material_ == materials.size()) {
        common_->json["materials"].push_back(nlohmann::json::parse(R"({
            "name": "cut", "emissiveFactor": [1.0, 0.22, 0.03],
            "pbrMetallicRoughness":
                {"baseColorFactor": [0.12, 0.04, 0.02, 1.0], "metallicFactor": 0.0, "roughnessFactor": 0.6}})"));
        attributes_.emplace_back();
    }
    Attributes& cap = attributes_[cut_material_];
    for (const Attributes other : source.looks.attributes)
        cap = {cap.tangent || other.tangent, true, cap.second_uv || other.second_uv,
               cap.colour || other.colour};
}

RigWriter::~RigWriter() = default;

std::string RigWriter::encode(const mesh::Mesh& piece, const std::string& name) const {
    Document document = *common_;
    nlohmann::json primitives;
    for (const auto& [material, part] : split_by_material(piece)) {
        primitives.push_back(add_primitive(document, part, attributes_.at(material)));
        // The plain material stands for none, and has no place in the file.
        if (material != plain_material_) primitives.back()["material"] = std::min(material, plain_material_);
    }
    if (!primitives.empty()) {
        document.add("meshes", {{"name", name}, {"primitives", primitives}});
        const std::size_t node = document.add("nodes", {{"name", name}, {"mesh", 0}, {"skin", 0}});
        document.json["scenes"][0]["nodes"].push_back(node);
    }
    return document.glb();
}

}  // namespace swathe::formats
