#include "formats/gltf/binding.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

#include "formats/gltf/accessors.hpp"

namespace swathe::formats::gltf {
namespace {

bool is_invertible(const glm::dmat4& matrix) {
    return std::isnormal(static_cast<float>(std::cbrt(glm::determinant(glm::dmat3(matrix)))));
}

// Whether they differ by no more than an exporter's rounding.
bool is_same(const glm::dmat4& a, const glm::dmat4& b, double tolerance) {
    const double scale = glm::length(a[0]) + glm::length(a[1]) + glm::length(a[2]);
    for (int column = 0; column < 4; ++column) {
        const double size = std::max(scale, glm::length(glm::dvec3(a[column])));
        if (!(glm::distance(a[column], b[column]) <= tolerance * size)) return false;
    }
    return true;
}

// glTF promises that a node's matrix has no shear.
mesh::Rig::Node taken_apart(const glm::mat4& matrix) {
    glm::mat3 axes(matrix);
    glm::vec3 scale{glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2])};
    if (glm::determinant(glm::dmat3(axes)) < 0.0) scale.x = -scale.x;
    for (int i = 0; i < 3; ++i) axes[i] = scale[i] != 0.0f ? axes[i] / scale[i] : glm::mat3(1.0f)[i];
    return {.rest = {matrix[3], glm::normalize(glm::quat_cast(axes))}, .scale = scale};
}

mesh::Rig::Node rig_node(const File& file, int index) {
    const tinygltf::Node& source = file.model.nodes[index];
    const glm::mat4 matrix = to_parent(file, index);
    for (int i = 0; i < 16; ++i) {
        if (!std::isfinite(matrix[i / 4][i % 4]))
            file.fail(File::place_of("nodes", index), "has a transform that is too large");
    }
    mesh::Rig::Node node = taken_apart(matrix);
    node.name = source.name;
    // Channels replace one property at a time, so the file's own split must stand.
    if (source.matrix.empty()) {
        const std::vector<double>& turn = source.rotation;
        const std::vector<double>& scale = source.scale;
        node.rest.rotation = glm::normalize(turn.empty() ? glm::dquat(1.0, 0.0, 0.0, 0.0)
                                                         : glm::dquat(turn[3], turn[0], turn[1], turn[2]));
        node.scale = scale.empty() ? glm::dvec3(1.0) : glm::dvec3(scale[0], scale[1], scale[2]);
    }
    return node;
}

int depth_of(const Hierarchy& hierarchy, int node) {
    int depth = 0;
    for (; node >= 0; node = hierarchy.parents[node]) ++depth;
    return depth;
}

}  // namespace

Binding::Binding(const File& file, const Hierarchy& hierarchy)
    : file_(file), hierarchy_(hierarchy), moves_(file.model.nodes.size()), places_(moves_.size(), -1) {
    const auto mark = [this](int node) {
        std::ignore = file_.at(file_.model.nodes, node, "nodes");
        moves_[node] = true;
    };
    for (const tinygltf::Skin& skin : file.model.skins) std::ranges::for_each(skin.joints, mark);
    for (const tinygltf::Animation& animation : file.model.animations) {
        for (const tinygltf::AnimationChannel& channel : animation.channels) {
            if (channel.target_node >= 0 && channel.target_path != "weights") mark(channel.target_node);
        }
    }
    keep_nodes();
    for (const int node : hierarchy.scene) {
        const tinygltf::Node& source = file.model.nodes[node];
        if (source.mesh >= 0 && source.skin >= 0 && !skins_.contains(source.skin)) add_skin(source.skin);
    }
}

void Binding::keep_nodes() {
    for (const int index : hierarchy_.all) {
        const tinygltf::Node& source = file_.model.nodes[index];
        if (source.mesh >= 0 && source.children.empty() && !moves_[index]) continue;
        places_[index] = static_cast<int>(nodes_.size());
        nodes_.push_back(rig_node(file_, index));
        if (const int parent = hierarchy_.parents[index]; parent >= 0) nodes_.back().parent = places_[parent];
    }
}

// A node that no skin binds stands as at rest, relative to the nearest one above it that is bound.
glm::dmat4 Binding::bound(int node) const {
    glm::dmat4 matrix(1.0);
    for (; node >= 0; node = hierarchy_.parents[node]) {
        if (const auto found = bound_.find(node); found != bound_.end()) return found->second * matrix;
        glm::dmat4 local(to_parent(file_, node));
        // A prop may be scaled to nothing until a clip brings it out.
        if (!is_invertible(local)) local = glm::dmat4({1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, local[3]);
        matrix = local * matrix;
    }
    return matrix;
}

// The skin is hung from one joint: one that an earlier skin has bound, or else the nearest to the root.
void Binding::add_skin(int index) {
    const std::vector<int>& joints = file_.at(file_.model.skins, index, "skins").joints;
    const std::vector<glm::mat4> inverse_binds = inverse_bind_matrices(file_, index);
    Skin skin{glm::dmat4(1.0), {}};
    std::optional<std::pair<bool, int>> best;
    for (std::size_t joint = 0; joint < joints.size(); ++joint) {
        const std::pair rank(!bound_.contains(joints[joint]), depth_of(hierarchy_, joints[joint]));
        if (!is_invertible(inverse_binds[joint]) || (best && *best <= rank)) continue;
        best = rank;
        skin.to_bind = bound(joints[joint]) * glm::dmat4(inverse_binds[joint]);
    }
    if (!is_invertible(skin.to_bind) || is_same(skin.to_bind, glm::dmat4(1.0), 1e-5))
        skin.to_bind = glm::dmat4(1.0);
    skin.to_bind = glm::mat4(skin.to_bind);  // rounded as the vertices will have it

    const glm::dmat4 from_bind = glm::inverse(skin.to_bind);
    for (std::size_t joint = 0; joint < joints.size(); ++joint) {
        const glm::dmat4 inverse_bind = glm::dmat4(inverse_binds[joint]) * from_bind;
        const int place = places_[joints[joint]];
        skin.candidates.push_back(candidate_for(place, inverse_bind, !candidates_of_node_.contains(place)));
        if (is_invertible(inverse_bind)) bound_.emplace(joints[joint], glm::inverse(inverse_bind));
    }
    skins_.emplace(index, std::move(skin));
}

std::size_t Binding::candidate_for(int place, const glm::dmat4& inverse_bind, bool listed) {
    for (auto [entry, end] = candidates_of_node_.equal_range(place); entry != end; ++entry) {
        if (is_same(candidates_[entry->second].inverse_bind, inverse_bind, 2e-5)) return entry->second;
    }
    candidates_of_node_.emplace(place, candidates_.size());
    candidates_.push_back({place, inverse_bind, listed});
    return candidates_.size() - 1;
}

int Binding::use(std::size_t candidate) {
    int& number = candidates_[candidate].use;
    if (number >= 0) return number;
    if (std::cmp_equal(used_, mesh::Rig::most_bones))
        file_.fail("the skeleton", fmt::format("has more than {} bones that carry vertices", used_),
                   "merge or remove some, such as those of the face, hair and fingers");
    return number = used_++;
}

int Binding::bone_of(int skin, std::size_t joint) {
    return use(skins_.at(skin).candidates[joint]);
}

Binding::Mount Binding::mount(int node) {
    glm::dmat4 to_carrier(1.0);
    for (; node >= 0 && !moves_[node]; node = hierarchy_.parents[node])
        to_carrier = glm::dmat4(to_parent(file_, node)) * to_carrier;
    if (node >= 0) {
        const glm::dmat4 to_bind = bound(node);
        return {use(candidate_for(places_[node], glm::inverse(to_bind), false)), to_bind * to_carrier};
    }
    if (!still_node_) {
        still_node_ = static_cast<int>(nodes_.size());
        nodes_.push_back({.name = "rigid"});
    }
    return {use(candidate_for(*still_node_, glm::dmat4(1.0), false)), to_carrier};
}

std::vector<mesh::Rig::Bone> Binding::finish(mesh::Mesh& mesh) const {
    const auto wanted = [](const Candidate& bone) { return bone.listed || bone.use >= 0; };
    const bool room = std::cmp_less_equal(std::ranges::count_if(candidates_, wanted), mesh::Rig::most_bones);
    std::vector<mesh::Rig::Bone> bones;
    std::array<std::uint8_t, mesh::Rig::most_bones> numbers{};
    for (const Candidate& bone : candidates_) {
        if (bone.use >= 0) numbers[bone.use] = static_cast<std::uint8_t>(bones.size());
        if (bone.use >= 0 || (room && bone.listed))
            bones.push_back({bone.node, glm::mat4(glm::mat4x3(glm::mat4(bone.inverse_bind)))});
    }
    for (mesh::Vertex& vertex : mesh.vertices) {
        for (int i = 0; i < 4; ++i)
            vertex.joints[i] = vertex.weights[i] > 0.0f ? numbers[vertex.joints[i]] : std::uint8_t{0};
    }
    return bones;
}

}  // namespace swathe::formats::gltf
