#pragma once

#include <doctest/doctest.h>

#include "core/geometry.hpp"
#include "core/time.hpp"
#include "forge/shape/meshing.hpp"
#include "mesh/model.hpp"
#include "support/near.hpp"

namespace swathe::test {

inline std::size_t joint_named(const mesh::Model& model, std::string_view name) {
    const auto joint = std::ranges::find(model.skeleton, name, &mesh::Joint::name);
    REQUIRE(joint != model.skeleton.end());
    return joint - model.skeleton.begin();
}

// Where a frame of a clip puts a joint, in the model's space.
inline Transform placement(const mesh::Model& model, const mesh::Pose& frame, std::size_t joint) {
    const int parent = model.skeleton[joint].parent;
    return parent < 0 ? frame[joint] : placement(model, frame, parent) * frame[joint];
}

// The largest angle, in degrees, by which any joint differs.
inline float largest_turn(const mesh::Pose& a, const mesh::Pose& b) {
    float largest = 0.0f;
    for (std::size_t joint = 0; joint < a.size(); ++joint) {
        const glm::quat turn = a[joint].rotation * glm::conjugate(b[joint].rotation);
        const float half_sine = saturate(glm::length(glm::vec3(turn.x, turn.y, turn.z)));
        largest = std::max(largest, degrees(2.0f * std::asin(half_sine)));
    }
    return largest;
}

inline bool same_pose(const mesh::Pose& a, const mesh::Pose& b) {
    const auto same_place = [](const Transform& p, const Transform& q) {
        return glm::distance(p.position, q.position) < 1e-4f;
    };
    return std::ranges::equal(a, b, same_place) && largest_turn(a, b) < 0.1f;
}

inline void check_timing(const mesh::Clip& clip, std::string_view name, float seconds, bool loops) {
    CHECK(clip.name == std::string(name));
    CHECK(clip.seconds == Near{seconds, 1e-5f});
    CHECK(clip.loops == loops);
    CHECK(std::ssize(clip.frames) == std::lround(seconds * ticks_per_second) + 1);
}

// What a renderer takes for granted.
inline void check_drawable(const mesh::Mesh& mesh, const mesh::Model& model) {
    CHECK(std::ranges::all_of(mesh.vertices, [&](const mesh::Vertex& vertex) {
        const glm::vec4 weights = vertex.weights;
        return std::abs(weights.x + weights.y + weights.z + weights.w - 1.0f) < 1e-5f &&
               weights.x >= weights.y && std::max(vertex.joints.x, vertex.joints.y) < model.skeleton.size() &&
               std::abs(glm::length(vertex.normal) - 1.0f) < 1e-4f &&
               vertex.material < model.materials.size() && vertex.colour.r > 0.0f && vertex.colour.r <= 1.0f;
    }));
    std::vector<bool> used(mesh.vertices.size());
    int mixed_corners = 0;
    for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
        used.at(mesh.indices[i]) = true;
        if (mesh.vertices[mesh.indices[i]].material != mesh.vertices[mesh.indices[i - i % 3]].material) {
            ++mixed_corners;
        }
    }
    CHECK(mixed_corners == 0);
    CHECK(std::count(used.begin(), used.end(), false) == 0);
}

}  // namespace swathe::test
