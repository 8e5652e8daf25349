#include "render/passes/civilian_pass.hpp"

#include <bit>

#include "render/gpu_model.hpp"
#include "render/scene_target.hpp"

namespace swathe::render {
namespace {

struct FolkVertex {
    glm::vec4 position;  // and the share of its second joint
    glm::vec4 normal;    // and roughness
    glm::vec4 paint;     // and 1 if that is light that it gives
    glm::u8vec4 keys;    // two joints, and its material, of which the first five are dyed
};

FolkVertex folk_vertex(const mesh::Vertex& vertex) {
    const mesh::Material& material = forge::townsfolk().model.materials[vertex.material];
    const bool glows = material.emissive != glm::vec3(0.0f);
    return {{vertex.position, vertex.weights.y},
            {vertex.normal, material.roughness},
            glows ? glm::vec4(material.emissive, 1.0f) : glm::vec4(material.colour * vertex.colour, 0.0f),
            {vertex.joints.x, vertex.joints.y, vertex.material, 0}};
}

template <class Visit>
void for_each_bit(std::uint32_t bits, const Visit& visit) {
    for (; bits != 0; bits &= bits - 1) visit(static_cast<std::size_t>(std::countr_zero(bits)));
}

}  // namespace

CivilianPass::CivilianPass(const Preset& preset)
    : ranks_{{{gl::make_program("civilians", preset.quality)},
              {gl::make_program("civilians", preset.quality, {"FAR"})}}},
      contact_(gl::make_program("contact_shade", preset.quality)),
      layout_(
          gl::make_vertex_array({{4, offsetof(FolkVertex, position)},
                                 {4, offsetof(FolkVertex, normal)},
                                 {4, offsetof(FolkVertex, paint)},
                                 {3, offsetof(FolkVertex, keys), GL_UNSIGNED_BYTE}},
                                {{4, offsetof(Passerby, position)},
                                 {4, offsetof(Passerby, heading)},
                                 {3, offsetof(Passerby, frames)},
                                 {4, offsetof(Passerby, slope)},
                                 {1, offsetof(Passerby, dyes), GL_UNSIGNED_INT},
                                 {4, offsetof(Passerby, dyes) + sizeof(forge::folk::Dye), GL_UNSIGNED_INT}})),
      footing_layout_(gl::make_vertex_array({}, {{4, 0}})) {
    upload_meshes();
    std::vector<GpuJoint> joints(throng_.poses().table().size());
    std::ranges::transform(throng_.poses().table(), joints.begin(), gpu_joint);
    poses_ = gl::make_buffer(std::as_bytes(std::span(joints)));
    for (Rank& rank : ranks_) rank.commands.items.reserve(lod_count * forge::folk::piece_count);
}

void CivilianPass::upload_meshes() {
    std::vector<FolkVertex> vertices;
    std::vector<std::uint32_t> indices;
    for (std::size_t lod = 0; lod < lod_count; ++lod) {
        for (std::size_t piece = 0; piece < forge::folk::piece_count; ++piece) {
            const mesh::Mesh& mesh = forge::townsfolk().pieces[lod][piece];
            if (!mesh.indices.empty()) pieces_at_[lod] |= 1U << piece;
            runs_[lod][piece] = {.indices = static_cast<GLuint>(mesh.indices.size()),
                                 .first_index = static_cast<GLuint>(indices.size()),
                                 .first_vertex = static_cast<GLuint>(vertices.size())};
            std::ranges::transform(mesh.vertices, std::back_inserter(vertices), folk_vertex);
            indices.insert(indices.end(), mesh.indices.begin(), mesh.indices.end());
        }
    }
    vertices_ = gl::make_buffer(std::as_bytes(std::span(vertices)));
    indices_ = gl::make_buffer(std::as_bytes(std::span(indices)));
    glVertexArrayVertexBuffer(layout_, 0, vertices_, 0, sizeof(FolkVertex));
    glVertexArrayElementBuffer(layout_, indices_);
}

void CivilianPass::prepare(Device& device, std::span<const game::Civilian> civilians, const Sight& sight,
                           float time, float behind) {
    constexpr std::size_t most_worn = 18;  // in two LODs
    figures_.items.reserve(most_worn * civilians.size());
    footings_.items.reserve(civilians.size());
    throng_.gather(civilians, sight, device.preset, time, behind);
    list_pieces();
    for (const Throng::Member& member : throng_.members()) {
        if (member.in_view && member.lod < forge::Townsfolk::cut_out)
            footings_.items.emplace_back(member.figure.position, member.figure.presence);
    }
    figures_.upload(device.stream);
    footings_.upload(device.stream);
    for (Rank& rank : ranks_) rank.commands.upload(device.stream);
}

// A counting sort gives each mesh a run of those who wear it.
void CivilianPass::list_pieces() {
    constexpr std::size_t fully_skinned = 2;
    const auto for_each_worn = [this](const auto& visit) {
        for (const Throng::Member& member : throng_.members()) {
            if (!member.in_view || member.figure.presence == 0.0f) continue;
            for_each_bit(member.pieces & pieces_at_[member.lod],
                         [&](std::size_t piece) { visit(runs_[member.lod][piece], member.figure); });
            if (member.lod_before == member.lod) continue;
            Passerby leaving = member.figure;
            leaving.dissolve.y = 1.0f;
            for_each_bit(member.pieces & pieces_at_[member.lod_before],
                         [&](std::size_t piece) { visit(runs_[member.lod_before][piece], leaving); });
        }
    };
    for (auto& runs : runs_) {
        for (DrawCommand& run : runs) run.instances = 0;
    }
    for_each_worn([](DrawCommand& run, const Passerby&) { ++run.instances; });

    GLuint count = 0;
    for (Rank& rank : ranks_) rank.triangles = 0;
    for (std::size_t lod = 0; lod < lod_count; ++lod) {
        Rank& rank = ranks_[lod < fully_skinned ? 0 : 1];
        for (DrawCommand& run : runs_[lod]) {
            run.first_instance = std::exchange(count, count + run.instances);
            if (run.instances > 0) rank.commands.items.push_back(run);
            rank.triangles += std::int64_t{run.indices / 3} * run.instances;
        }
    }
    figures_.items.resize(count);
    for_each_worn(
        [this](DrawCommand& run, const Passerby& figure) { figures_.items[run.first_instance++] = figure; });
}

void CivilianPass::cast_shadows(ShadePass& shade) const {
    for (const Throng::Member& member : throng_.members()) {
        const Passerby& figure = member.figure;
        const auto casts = [](std::size_t lod) { return lod < ShadePass::lods_with_shadows ? 1.0f : 0.0f; };
        const float girth = glm::mix(casts(member.lod), casts(member.lod_before), figure.dissolve.x);
        if (girth == 0.0f) continue;
        const Transform placed{figure.position,
                               glm::angleAxis(std::atan2(figure.heading.x, figure.heading.y), up)};
        const std::span<const Transform> first = throng_.poses().pose(figure.frames.x);
        const std::span<const Transform> second = throng_.poses().pose(figure.frames.y);
        for (const mesh::BoneCapsule& bone : forge::townsfolk().capsules) {
            const auto moved = [&](glm::vec3 point) {
                return placed.apply(figure.scale * glm::mix(first[bone.joint].apply(point),
                                                            second[bone.joint].apply(point),
                                                            figure.frames.z));
            };
            shade.add_shadow(
                {moved(bone.shape.a), moved(bone.shape.b), bone.shape.radius * figure.scale * girth});
        }
    }
}

void CivilianPass::draw_bodies(Device& device) const {
    if (figures_.uploaded.count == 0) return;
    figures_.uploaded.bind_as_instances(layout_);
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, poses_binding, poses_);
    for (const Rank& rank : ranks_) {
        glUseProgram(rank.program);
        glUniform1ui(0, static_cast<GLuint>(throng_.poses().joint_count()));
        device.draw_commands(layout_, rank.commands.uploaded, rank.triangles);
    }
}

void CivilianPass::draw_contact_shade(Device& device) const {
    SceneTarget::draw_on(Layer::level);
    glUseProgram(contact_);
    device.draw_quads(footing_layout_, footings_.uploaded);
    SceneTarget::draw_on(std::nullopt);
}

}  // namespace swathe::render
