#include "formats/gltf/rig_mesh.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include "core/error.hpp"
#include "formats/gltf/primitives.hpp"
#include "formats/scenery_rules.hpp"

namespace swathe::formats::gltf {
namespace {

using SkinAndJoints = std::pair<int, int>;  // a skin, and an accessor of JOINTS_0

// Adds the meshes of one node to a rig's.
class NodeAssembler {
public:
    NodeAssembler(const File& file, int index, Binding& binding)
        : file_(file),
          node_(file.model.nodes[index]),
          index_(index),
          place_(File::place_of("nodes", index) + " " + in_quotes(node_.name)),
          binding_(binding) {}

    void add_to(mesh::Mesh& whole, std::span<Attributes> attributes, std::set<SkinAndJoints>& met) {
        const std::vector<glm::mat4> instances = instances_of(file_, index_);
        for (Primitive& primitive : read_primitives(file_, node_.mesh)) {
            if (primitive.mesh.indices.empty()) continue;
            add_attributes(primitive, attributes[primitive.mesh.vertices.front().material]);
            morph(primitive);
            meet_bones(primitive, met);
            for (const glm::mat4& instance : instances) {
                const mesh::Mesh part = in_bind_space(primitive, instance);
                append_triangles(whole, part.vertices, part.indices);
            }
        }
    }

private:
    // Coordinates stay as written, with no texture transform, so that they can be written out again.
    void add_attributes(Primitive& primitive, Attributes& found) const {
        const std::map<std::string, int>& names = primitive.source->attributes;
        std::vector<mesh::Vertex>& vertices = primitive.mesh.vertices;
        const auto read = [&](const char* name, int components, bool& present) {
            present = present || names.contains(name);
            return read_attribute(file_, names, name, components, primitive.used, place_);
        };
        const std::vector<glm::vec4> tangents = read("TANGENT", 4, found.tangent);
        const std::vector<glm::vec4> uvs = read("TEXCOORD_0", 2, found.uv);
        const std::vector<glm::vec4> second_uvs = read("TEXCOORD_1", 2, found.second_uv);
        found.colour = found.colour || names.contains("COLOR_0");
        for (std::size_t i = 0; i < vertices.size(); ++i) {
            vertices[i].tangent = tangents[i];
            vertices[i].uv = uvs[i];
            vertices[i].second_uv = second_uvs[i];
        }
    }

    void morph(Primitive& primitive) const {
        const std::vector<double>& weights =
            node_.weights.empty() ? file_.model.meshes[node_.mesh].weights : node_.weights;
        const auto& targets = primitive.source->targets;
        std::vector<mesh::Vertex>& vertices = primitive.mesh.vertices;
        for (std::size_t target = 0; target < std::min(weights.size(), targets.size()); ++target) {
            const auto weight = static_cast<float>(weights[target]);
            if (weight == 0.0f) continue;
            const auto read = [&](const char* name) {
                return read_attribute(file_, targets[target], name, 3, primitive.used, place_);
            };
            const std::vector<glm::vec4> positions = read("POSITION");
            const std::vector<glm::vec4> normals = read("NORMAL");
            const std::vector<glm::vec4> tangents = read("TANGENT");
            for (std::size_t i = 0; i < vertices.size(); ++i) {
                vertices[i].position += weight * glm::vec3(positions[i]);
                vertices[i].normal += weight * glm::vec3(normals[i]);
                vertices[i].tangent += weight * glm::vec4(glm::vec3(tangents[i]), 0.0f);
            }
        }
    }

    // Of two equal weights, the bone that was met first leads. Meeting them down the whole of a shared list
    // of vertices keeps that the same however its triangles are split into primitives.
    void meet_bones(const Primitive& primitive, std::set<SkinAndJoints>& met) {
        const std::size_t count = primitive.used.out_of;
        if (node_.skin < 0 || primitive.influences.empty() || primitive.used.numbers.size() == count ||
            !met.emplace(node_.skin, primitive.source->attributes.at("JOINTS_0")).second)
            return;
        UsedVertices all{count, std::vector<std::uint32_t>(count)};
        std::iota(all.numbers.begin(), all.numbers.end(), 0U);
        const Primitive whole{.influences = read_influences(file_, *primitive.source, all, place_)};
        mesh::Vertex unused;
        for (std::size_t i = 0; i < count; ++i) weigh(whole, i, unused);
    }

    // Gives the vertex its four heaviest bones. False if it has no weight at all.
    bool weigh(const Primitive& primitive, std::size_t index, mesh::Vertex& vertex) {
        if (node_.skin < 0) return false;
        const std::size_t joint_count = file_.model.skins[node_.skin].joints.size();
        shares_.clear();
        for (const Influences& set : primitive.influences) {
            for (int i = 0; i < 4; ++i) {
                if (set.weights[index][i] <= 0.0f) continue;
                const int bone = binding_.bone_of(
                    node_.skin, checked_joint(file_, set.joints[index][i], joint_count, place_));
                auto share = std::ranges::find(shares_, bone, &Share::bone);
                if (share == shares_.end()) share = shares_.insert(share, {bone, 0.0});
                share->weight += static_cast<double>(set.weights[index][i]);
            }
        }
        if (shares_.empty()) return false;
        std::ranges::sort(shares_, {}, [](Share share) { return std::pair(-share.weight, share.bone); });
        shares_.resize(4);
        const double total = shares_[0].weight + shares_[1].weight + shares_[2].weight + shares_[3].weight;
        for (int i = 0; i < 4; ++i) {
            vertex.joints[i] = static_cast<std::uint8_t>(shares_[i].bone);
            vertex.weights[i] = static_cast<float>(shares_[i].weight / total);
        }
        return true;
    }

    // A skin takes the place of the node's own transform, wherever a vertex has any weight.
    mesh::Mesh in_bind_space(const Primitive& primitive, const glm::mat4& instance) {
        mesh::Mesh part = primitive.mesh;
        std::optional<Binding::Mount> mount;
        place_vertices(file_, part, place_, [&](std::size_t i) {
            if (weigh(primitive, i, part.vertices[i])) return binding_.to_bind(node_.skin);
            if (!mount) mount = binding_.mount(index_);
            part.vertices[i].joints[0] = static_cast<std::uint8_t>(mount->bone);
            return mount->to_bind * instance;
        });
        return part;
    }

    struct Share {
        int bone = 0;
        double weight = 0.0;
    };

    const File& file_;
    const tinygltf::Node& node_;
    int index_;
    std::string place_;
    Binding& binding_;
    std::vector<Share> shares_;
};

}  // namespace

mesh::Mesh read_rig_mesh(const File& file, const Hierarchy& hierarchy, Binding& binding,
                         std::span<Attributes> attributes) {
    mesh::Mesh whole;
    std::set<SkinAndJoints> met;
    for (const int node : hierarchy.scene) {
        if (file.model.nodes[node].mesh >= 0)
            NodeAssembler(file, node, binding).add_to(whole, attributes, met);
    }
    return whole;
}

}  // namespace swathe::formats::gltf
