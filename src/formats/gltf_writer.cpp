#include "formats/gltf_writer.hpp"

#include <cassert>
#include <map>

#include "formats/gltf/write_materials.hpp"

namespace swathe::formats {
namespace {

using gltf::column_of;
using gltf::Document;

glm::vec4 xyzw(glm::quat rotation) {
    return glm::normalize(glm::vec4(rotation.x, rotation.y, rotation.z, rotation.w));
}

nlohmann::json add_attributes(Document& document, const mesh::Model& model) {
    using mesh::Vertex;
    const std::vector<Vertex>& vertices = model.mesh.vertices;
    nlohmann::json attributes{{"POSITION", document.add_positions(column_of(vertices, &Vertex::position))}};
    const auto add = [&](const char* name, const auto& read) {
        attributes[name] = document.add_attribute(model.mesh, read);
    };
    add("NORMAL", [](const Vertex& v) { return normalize_or(v.normal, up); });
    add("COLOR_0", [](const Vertex& v) { return glm::clamp(v.colour, 0.0f, 1.0f); });
    if (std::ranges::any_of(vertices, [](const Vertex& v) { return v.uv != glm::vec2(0.0f); }))
        add("TEXCOORD_0", &Vertex::uv);
    if (!model.skeleton.empty()) {
        add("JOINTS_0", gltf::joints_in_use);
        add("WEIGHTS_0", &Vertex::weights);
    }
    return attributes;
}

// The primitives share one set of vertices and differ only in their indices.
std::size_t add_mesh(Document& document, const mesh::Model& model) {
    std::map<std::uint16_t, std::vector<std::uint32_t>> indices_by_material;
    for (const std::uint32_t index : model.mesh.indices) {
        indices_by_material[model.mesh.vertices[index].material].push_back(index);
    }
    const nlohmann::json attributes = add_attributes(document, model);
    nlohmann::json primitives;
    for (const auto& [material, indices] : indices_by_material) {
        primitives.push_back({{"attributes", attributes},
                              {"indices", document.add_accessor(indices, Document::Use::indices)}});
        if (material < model.materials.size()) primitives.back()["material"] = material;
    }
    return document.add("meshes", {{"name", model.name}, {"primitives", primitives}});
}

// Joint i becomes node i. One more node follows them, since a skin's joints need a common root.
void add_skin(Document& document, const std::vector<mesh::Joint>& skeleton) {
    assert(!document.json.contains("nodes"));
    nlohmann::json root{{"name", "skeleton"}};
    nlohmann::json joints;
    for (const mesh::Joint& joint : skeleton) {
        joints.push_back(document.add("nodes", {{"name", joint.name},
                                                {"translation", gltf::json_list(joint.rest.position)},
                                                {"rotation", gltf::json_list(xyzw(joint.rest.rotation))}}));
        (joint.parent < 0 ? root : document.json["nodes"][joint.parent])["children"].push_back(joints.back());
    }
    const std::size_t root_node = document.add("nodes", root);
    document.json["scenes"][0]["nodes"].push_back(root_node);
    const auto inverse_matrix = [](const Transform& transform) {
        const Transform inverse = transform.inverse();
        glm::mat4 matrix = glm::mat4_cast(inverse.rotation);
        matrix[3] = glm::vec4(inverse.position, 1.0f);
        return matrix;
    };
    const mesh::Pose bound = mesh::bind_pose(skeleton);
    document.add("skins", {{"joints", joints},
                           {"inverseBindMatrices", document.add_accessor(column_of(bound, inverse_matrix))}});
}

void add_clip(Document& document, const mesh::Clip& clip) {
    assert(clip.frames.size() >= 2);
    std::vector<float> times(clip.frames.size());
    for (std::size_t i = 0; i < times.size(); ++i) {
        times[i] = clip.seconds * static_cast<float>(i) / static_cast<float>(times.size() - 1);
    }
    const std::size_t input = document.add_times(times);
    nlohmann::json animation{{"name", clip.name}};
    for (std::size_t joint = 0; joint < clip.frames.front().size(); ++joint) {
        const auto add_channel = [&](const char* path, const auto& read) {
            const std::size_t sampler = animation["samplers"].size();
            animation["channels"].push_back(
                {{"sampler", sampler}, {"target", {{"node", joint}, {"path", path}}}});
            animation["samplers"].push_back(
                {{"input", input}, {"output", document.add_accessor(column_of(clip.frames, read))}});
        };
        add_channel("translation", [joint](const mesh::Pose& pose) { return pose[joint].position; });
        add_channel("rotation", [joint](const mesh::Pose& pose) { return xyzw(pose[joint].rotation); });
    }
    document.add("animations", std::move(animation));
}

}  // namespace

std::string encode_glb(const mesh::Model& model) {
    Document document;
    gltf::write_materials(document, model.materials, model.textures);
    if (!model.skeleton.empty()) add_skin(document, model.skeleton);
    for (const mesh::Clip& clip : model.clips) add_clip(document, clip);

    nlohmann::json node{{"name", model.name.empty() ? "model" : model.name}};
    if (!model.mesh.indices.empty()) {  // glTF forbids an empty mesh
        node["mesh"] = add_mesh(document, model);
        if (!model.skeleton.empty()) node["skin"] = 0;
    }
    const std::size_t index = document.add("nodes", std::move(node));
    document.json["scenes"][0]["nodes"].push_back(index);
    return document.glb();
}

}  // namespace swathe::formats
