#include "formats/gltf/scenery.hpp"

#include <map>

#include "core/error.hpp"
#include "core/words.hpp"
#include "formats/gltf/materials.hpp"
#include "formats/gltf/nodes.hpp"
#include "formats/gltf/primitives.hpp"
#include "formats/scenery_rules.hpp"

namespace swathe::formats::gltf {
namespace {

bool is_switched_on(const tinygltf::Value& value) {
    if (value.IsBool()) return value.Get<bool>();
    if (value.IsNumber()) return value.GetNumberAsDouble() != 0.0;
    if (!value.IsString()) return true;
    const std::string text = lower_case(value.Get<std::string>());
    return text != "false" && parse_number(text) != 0.0;
}

mesh::Marks marks_in_extras(const tinygltf::Value& extras, mesh::Marks marks) {
    for (const std::string& key : extras.Keys()) {
        if (is_switched_on(extras.Get(key))) marks = marks_in(key, marks);
    }
    return marks;
}

// Flattens the default scene into one mesh.
class Flattener {
public:
    Flattener(const File& file, mesh::Scenery& scenery)
        : file_(file), scenery_(scenery), hierarchy_(read_hierarchy(file)) {}

    void add_scene() {
        check_triangle_count(file_, hierarchy_);
        std::vector<bool> climbable(file_.model.nodes.size());
        for (const int node : hierarchy_.scene) {
            const int parent = hierarchy_.parents[node];
            mesh::SceneryPart part = describe(node, parent >= 0 && climbable[parent]);
            if (part.name.starts_with("©")) scenery_.credit = part.name;
            climbable[node] = part.marks.climbable;
            const std::string place = File::place_of("nodes", node) + " " + in_quotes(part.name);
            part.first_index = static_cast<std::uint32_t>(scenery_.mesh.indices.size());
            add_mesh(node, place);
            part.index_count = static_cast<std::uint32_t>(scenery_.mesh.indices.size()) - part.first_index;
            if (part.index_count == 0 && !is_marked(part.marks)) continue;
            if (!within_reach(part.origin)) file_.fail(place, out_of_reach, out_of_reach_fix);
            scenery_.parts.push_back(std::move(part));
        }
    }

private:
    [[nodiscard]] mesh::SceneryPart describe(int index, bool climbable) const {
        const tinygltf::Node& node = file_.model.nodes[index];
        mesh::SceneryPart part{.name = node.name, .origin = hierarchy_.to_world[index][3]};
        part.marks = marks_in_extras(node.extras, {.climbable = climbable});
        if (node.mesh >= 0) {
            const tinygltf::Mesh& source = file_.at(file_.model.meshes, node.mesh, "meshes");
            part.marks = marks_in_extras(source.extras, part.marks);
            if (part.name.empty()) part.name = source.name;
        }
        part.marks = marks_in(part.name, part.marks);
        return part;
    }

    void add_mesh(int index, const std::string& place) {
        const tinygltf::Node& node = file_.model.nodes[index];
        if (node.mesh < 0) return;
        if (!meshes_.contains(node.mesh)) meshes_[node.mesh] = read_primitives(file_, node.mesh);
        const std::vector<glm::mat4> pose =
            node.skin < 0 ? std::vector<glm::mat4>() : rest_pose(file_, hierarchy_, node.skin);
        const std::vector<glm::mat4> instances = instances_of(file_, index);
        for (const Primitive& primitive : meshes_[node.mesh]) {
            if (primitive.mesh.indices.empty()) continue;
            for (const glm::mat4& instance : instances)
                add_primitive(primitive, hierarchy_.to_world[index] * instance, pose, place);
        }
    }

    // A skin takes the place of the node's own transform, wherever a vertex has any weight.
    [[nodiscard]] glm::mat4 matrix_for(const Primitive& primitive, std::size_t vertex, const glm::mat4& rigid,
                                       std::span<const glm::mat4> pose, const std::string& place) const {
        if (pose.empty()) return rigid;
        glm::mat4 blend(0.0f);
        float total = 0.0f;
        for (const Influences& set : primitive.influences) {
            for (int i = 0; i < 4; ++i) {
                const float weight = set.weights[vertex][i];
                if (weight <= 0.0f) continue;
                blend += pose[checked_joint(file_, set.joints[vertex][i], pose.size(), place)] * weight;
                total += weight;
            }
        }
        return total > 0.0f ? blend / total : rigid;
    }

    void add_primitive(const Primitive& primitive, const glm::mat4& rigid, std::span<const glm::mat4> pose,
                       const std::string& place) {
        mesh::Mesh moved = primitive.mesh;
        place_vertices(file_, moved, place,
                       [&](std::size_t i) { return matrix_for(primitive, i, rigid, pose, place); });
        append_triangles(scenery_.mesh, moved.vertices, moved.indices);
    }

    const File& file_;
    mesh::Scenery& scenery_;
    Hierarchy hierarchy_;
    std::map<int, std::vector<Primitive>> meshes_;
};

}  // namespace

mesh::Scenery read_scenery(const std::string& path, std::vector<std::string>& warnings) {
    const File file = read_file(path);
    TextureShelf textures(warnings);
    mesh::Scenery scenery;
    scenery.materials = read_materials(file, textures);
    scenery.textures = textures.take();
    Flattener(file, scenery).add_scene();
    return scenery;
}

}  // namespace swathe::formats::gltf
