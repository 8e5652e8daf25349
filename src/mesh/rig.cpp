#include "mesh/rig.hpp"

#include <algorithm>
#include <glm/gtc/matrix_transform.hpp>

namespace swathe::mesh {
namespace {

struct NodePose {
    Transform placement;
    glm::vec3 scale;
};

glm::quat unit_rotation(glm::vec4 xyzw) {
    return glm::normalize(glm::quat(xyzw.w, xyzw.x, xyzw.y, xyzw.z));
}

glm::vec4 value_at(const Rig::Channel& channel, float seconds) {
    const bool cubic = channel.interpolation == Rig::Interpolation::cubic;
    const auto key = [&](std::size_t i) { return channel.values[cubic ? 3 * i + 1 : i]; };
    const std::size_t next = std::ranges::upper_bound(channel.times, seconds) - channel.times.begin();
    if (next == 0) return key(0);
    const std::size_t last = next - 1;
    if (next == channel.times.size() || channel.interpolation == Rig::Interpolation::step) return key(last);

    const float span = channel.times[next] - channel.times[last];
    const float t = (seconds - channel.times[last]) / span;
    if (cubic) {
        const glm::vec4 leaving = channel.values[3 * last + 2] * span;
        const glm::vec4 arriving = channel.values[3 * next] * span;
        return glm::mix(key(last), key(next), t * t * (3.0f - 2.0f * t)) +
               (leaving * (1.0f - t) - arriving * t) * (t * (1.0f - t));
    }
    if (channel.property != Rig::Property::rotation) return glm::mix(key(last), key(next), t);
    const glm::quat between = glm::slerp(unit_rotation(key(last)), unit_rotation(key(next)), t);
    return {between.x, between.y, between.z, between.w};
}

std::vector<glm::mat4x3> matrices_with(const Rig& rig, const std::vector<Rig::Channel>& channels,
                                       float seconds) {
    std::vector<NodePose> local;
    local.reserve(rig.nodes.size());
    for (const Rig::Node& node : rig.nodes) local.push_back({node.rest, node.scale});
    for (const Rig::Channel& channel : channels) {
        const glm::vec4 value = value_at(channel, seconds);
        NodePose& pose = local[channel.node];
        switch (channel.property) {
            case Rig::Property::translation: pose.placement.position = value; break;
            case Rig::Property::rotation: pose.placement.rotation = unit_rotation(value); break;
            case Rig::Property::scale: pose.scale = value; break;
        }
    }

    std::vector<glm::dmat4> to_scene(rig.nodes.size());
    for (std::size_t i = 0; i < local.size(); ++i) {
        const auto& [placement, scale] = local[i];
        glm::dmat4 matrix =
            glm::scale(glm::mat4_cast(glm::normalize(glm::dquat(placement.rotation))), glm::dvec3(scale));
        matrix[3] = glm::dvec4(placement.position, 1.0);
        to_scene[i] = rig.nodes[i].parent < 0 ? matrix : to_scene[rig.nodes[i].parent] * matrix;
    }
    std::vector<glm::mat4x3> matrices;
    matrices.reserve(rig.bones.size());
    for (const Rig::Bone& bone : rig.bones)
        matrices.emplace_back(glm::mat4(to_scene[bone.node] * glm::dmat4(bone.inverse_bind)));
    return matrices;
}

glm::vec3 unit_or_zero(glm::dvec3 direction) {
    const double length = glm::length(direction);
    return length > 0.0 ? glm::vec3(direction / length) : glm::vec3(0.0f);
}

}  // namespace

std::vector<glm::mat4x3> skinning_matrices(const Rig& rig) {
    return matrices_with(rig, {}, 0.0f);
}

std::vector<glm::mat4x3> skinning_matrices(const Rig& rig, std::size_t animation, float seconds) {
    return matrices_with(rig, rig.animations.at(animation).channels, seconds);
}

void transform(Vertex& vertex, const glm::mat4x3& matrix) {
    // The cofactors turn normals as the inverse transpose does, and also survive a scale of zero.
    const glm::dmat3 axes{glm::mat3(matrix)};
    const glm::dmat3 cofactors(glm::cross(axes[1], axes[2]), glm::cross(axes[2], axes[0]),
                               glm::cross(axes[0], axes[1]));
    const float hand = glm::dot(axes[0], cofactors[0]) < 0.0 ? -1.0f : 1.0f;
    vertex.position = matrix * glm::vec4(vertex.position, 1.0f);
    vertex.normal = unit_or_zero(cofactors * glm::dvec3(vertex.normal * hand));
    vertex.tangent = {unit_or_zero(axes * glm::dvec3(vertex.tangent)), vertex.tangent.w * hand};
}

Mesh skinned(Mesh mesh, const std::vector<glm::mat4x3>& matrices) {
    for (Vertex& vertex : mesh.vertices) {
        glm::mat4x3 blend(0.0f);
        for (int i = 0; i < 4; ++i) {
            if (vertex.weights[i] > 0.0f) blend += matrices[vertex.joints[i]] * vertex.weights[i];
        }
        transform(vertex, blend);
    }
    return mesh;
}

std::vector<int> bone_parents(const Rig& rig) {
    std::vector<int> bone_at(rig.nodes.size(), -1);
    for (const Vertex& vertex : rig.mesh.vertices)
        bone_at[rig.bones[vertex.joints[0]].node] = vertex.joints[0];
    std::vector<bool> has_children(rig.nodes.size());
    for (const Rig::Node& node : rig.nodes) {
        if (node.parent >= 0) has_children[node.parent] = true;
    }
    // A rigid limb often hangs on a node of its own under its joint, and then stands for the joint.
    for (std::size_t node = 0; node < rig.nodes.size(); ++node) {
        const int parent = rig.nodes[node].parent;
        if (parent >= 0 && !has_children[node] && bone_at[parent] < 0) bone_at[parent] = bone_at[node];
    }
    std::vector<int> parents;
    for (const Rig::Bone& bone : rig.bones) {
        const auto self = static_cast<int>(parents.size());
        int node = bone.node;
        while (node >= 0 && (bone_at[node] < 0 || bone_at[node] == self)) node = rig.nodes[node].parent;
        parents.push_back(node < 0 ? -1 : bone_at[node]);
    }
    return parents;
}

}  // namespace swathe::mesh
