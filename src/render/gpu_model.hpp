#pragma once

#include <algorithm>
#include <array>

#include "core/transform.hpp"
#include "mesh/mesh.hpp"
#include "render/device.hpp"

namespace swathe::render {

// One copy of a mesh, as data/shaders/model.glsl takes it.
struct ModelInstance {
    glm::vec3 position{0.0f};
    float scale = 1.0f;
    glm::vec4 rotation{0.0f, 0.0f, 0.0f, 1.0f};
    glm::vec3 frames{0.0f};
    float lamps = 1.0f, heat = 0.0f, soot = 0.0f;
    // Only for the horde: its LOD, with a fraction while it dissolves into the next, and as in
    // bare_heat_of().
    float level = 0.0f, bare_heat = 0.0f;
};

[[nodiscard]] inline glm::vec4 packed(glm::quat rotation) {
    return {rotation.x, rotation.y, rotation.z, rotation.w};
}

// An entry in a table of poses, as data/shaders/common/figures.glsl takes it.
struct GpuJoint {
    glm::vec4 rotation{0.0f}, position{0.0f};
};
inline constexpr GLuint poses_binding = 1;

[[nodiscard]] inline GpuJoint gpu_joint(const Transform& joint) {
    return {packed(joint.rotation), glm::vec4(joint.position, 0.0f)};
}

// For a pose that is in no clip: makes it the whole table, as frame 0.
template <std::size_t Count>
void bind_joints(Device& device, const std::array<Transform, Count>& joints) {
    std::array<GpuJoint, Count> table;
    std::ranges::transform(joints, table.begin(), gpu_joint);
    device.stream.write(std::span<const GpuJoint>(table)).bind_as(GL_SHADER_STORAGE_BUFFER, poses_binding);
}

// Its materials are baked into its vertices, so that all copies are one draw.
class GpuMesh {
public:
    // `maps` are those of a Coat, for a mesh that has one.
    GpuMesh(const mesh::Mesh& mesh, std::span<const mesh::Material> materials,
            std::span<const glm::vec3> maps = {});

    void draw(Device& device, const Slice& instances) const;
    // Runs of its triangles, each with its own run of the instances, by a list of indirect commands.
    void draw_parts(Device& device, const Slice& instances, const Slice& commands,
                    std::int64_t triangles) const;
    [[nodiscard]] GLuint layout() const { return layout_; }

private:
    gl::Buffer vertices_, indices_;
    gl::VertexArray layout_;
    GLsizei index_count_;
};

}  // namespace swathe::render
