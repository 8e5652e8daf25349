#include "render/horde/troupe.hpp"

#include "render/remnants/wardrobe.hpp"

namespace swathe::render {
namespace {

// As in data/shaders/capsules.glsl.
constexpr GLuint bones_binding = 2;
struct GpuBone {
    glm::vec3 a;
    float radius;
    glm::vec3 b;
    std::uint32_t joint;
};

Troupe::Loop loop_of(const game::Species& species, mesh::Motion motion, float first_frame, float stride) {
    const auto clip = static_cast<std::size_t>(motion);
    return {first_frame + species.poses.frame_at(clip, 0.0f),
            static_cast<float>(species.body.model.clips[clip].frames.size() - 1), species.seconds_of(motion),
            stride};
}

std::vector<Troupe::Kind> describe_kinds(const game::Roster& roster) {
    std::vector<Troupe::Kind> kinds;
    kinds.reserve(roster.kinds().size());
    std::uint32_t indices = 0;
    std::uint32_t bones = 0;
    std::size_t frames = 0;
    for (const game::EnemyKind kind : roster.kinds()) {
        const game::Species& species = roster[kind];
        const mesh::Character& body = species.body;
        const auto first_frame = static_cast<float>(frames);
        Troupe::Kind& made = kinds.emplace_back(
            Troupe::Kind{.run = loop_of(species, mesh::Motion::run, first_frame, body.stride),
                         .idle = loop_of(species, mesh::Motion::idle, first_frame, 0.0f),
                         .ember = body.ember,
                         .ember_joint = static_cast<std::uint32_t>(body.ember_joint),
                         .height = body.height,
                         .reach = species.reach,
                         .presence = Troupe::presence_of(kind),
                         .bare_heat = bare_heat_of(body.model),
                         .first_bone = bones,
                         .bones = static_cast<std::uint32_t>(body.capsules.size()),
                         .first_frame = first_frame,
                         .ember_height = species.ember({}).y});
        for (int lod = 0; lod < glm::uvec4::length(); ++lod) {
            made.first_index[lod] = indices;
            made.indices[lod] = static_cast<std::uint32_t>(body.lods[lod].indices.size());
            indices += made.indices[lod];
        }
        bones += made.bones;
        frames += species.poses.table().size() / species.poses.joint_count();
    }
    return kinds;
}

GpuMesh join_meshes(const game::Roster& roster, const Coat& coat) {
    const Wardrobe wardrobe(roster, coat);
    mesh::Mesh all;
    for (const game::EnemyKind kind : roster.kinds()) {
        for (const mesh::Mesh& lod : roster[kind].body.lods) wardrobe.join(all, lod, kind);
    }
    return {all, wardrobe.materials, wardrobe.maps};
}

}  // namespace

Troupe::Troupe(const game::Roster& roster, const Coat& coat)
    : roster_(roster),
      kinds_(describe_kinds(roster)),
      meshes_(join_meshes(roster, coat)),
      kind_table_(gl::make_buffer(std::as_bytes(std::span(kinds_)))),
      bone_layout_(gl::make_vertex_array({}, {{4, offsetof(ModelInstance, position)},
                                              {4, offsetof(ModelInstance, rotation)},
                                              {3, offsetof(ModelInstance, frames)},
                                              {1, offsetof(ModelInstance, level)}})) {
    for (const game::EnemyKind kind : roster.kinds())
        joint_count_ = std::max(joint_count_, static_cast<GLuint>(roster[kind].poses.joint_count()));
    std::vector<GpuJoint> poses;
    std::vector<GpuBone> bones;
    for (const game::EnemyKind kind : roster.kinds()) {
        const mesh::BakedPoses& own = roster[kind].poses;
        for (std::size_t first = 0; first < own.table().size(); first += own.joint_count()) {
            for (const Transform& joint : own.table().subspan(first, own.joint_count()))
                poses.push_back(gpu_joint(joint));
            poses.resize(poses.size() + joint_count_ - own.joint_count());
        }
        for (const mesh::BoneCapsule& bone : roster[kind].body.capsules)
            bones.push_back(
                {bone.shape.a, bone.shape.radius, bone.shape.b, static_cast<std::uint32_t>(bone.joint)});
    }
    poses_ = gl::make_buffer(std::as_bytes(std::span(poses)));
    bones_ = gl::make_buffer(std::as_bytes(std::span(bones)));
    bone_indices_ = gl::make_quad_indices(static_cast<int>(bones.size()));
    glVertexArrayElementBuffer(bone_layout_, bone_indices_);
}

void Troupe::use_with(GLuint program) const {
    glUseProgram(program);
    glUniform1ui(0, joint_count_);
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, poses_binding, poses_);
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, bones_binding, bones_);
}

}  // namespace swathe::render
