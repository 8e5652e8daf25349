#include "render/horde/impostors.hpp"

#include "mesh/skinning.hpp"
#include "render/frame_uniforms.hpp"
#include "render/horde/culler.hpp"

namespace swathe::render {
namespace {

// As in data/shaders/impostors.glsl. A layer is one pose of one kind, as a square of cells.
constexpr int impostor_sides = 16;
constexpr int cells_across = 8;
constexpr int cells_in_layer = cells_across * cells_across;
constexpr int run_phases = 8;
constexpr int impostor_poses = run_phases + 1;
constexpr GLuint outlines_binding = 3;
constexpr std::size_t baked_lod = 2;  // as fine as a cell can show

float frame_of_pose(const Troupe::Kind& kind, int pose) {
    if (pose == run_phases) return kind.idle.first;
    return kind.run.first + std::round(kind.run.steps * static_cast<float>(pose) / run_phases);
}

// Takes the model to a cell's view, in which +Z is toward the eye.
glm::quat turn_for_cell(int cell) {
    const int height = cell / impostor_sides;
    return glm::angleAxis(glm::radians(4.0f + 24.0f * static_cast<float>(height)),
                          glm::vec3(1.0f, 0.0f, 0.0f)) *
           glm::angleAxis(-2.0f * pi * static_cast<float>(cell % impostor_sides) / impostor_sides, up);
}

// The rectangle that each cell shows: its centre from the body's middle, and half its size. Each is fitted,
// since every pixel of an impostor's quad costs the same, covered or not.
std::vector<glm::vec4> fit_outlines(const Troupe& troupe) {
    constexpr float border = 1.08f;  // keeps neighbours out of its mipmaps
    std::vector<glm::vec4> outlines;
    outlines.reserve(troupe.kinds().size() * impostor_poses * cells_in_layer);
    for (std::size_t slot = 0; slot < troupe.kinds().size(); ++slot) {
        const Troupe::Kind& kind = troupe.kinds()[slot];
        const game::Species& species = troupe.species(slot);
        for (int pose = 0; pose < impostor_poses; ++pose) {
            const mesh::Mesh posed =
                mesh::skinned(species.body.lods[baked_lod],
                              species.poses.pose(frame_of_pose(kind, pose) - kind.first_frame));
            for (int cell = 0; cell < cells_in_layer; ++cell) {
                const glm::mat3 turn = glm::mat3_cast(turn_for_cell(cell));
                Bounds bounds;
                for (const mesh::Vertex& vertex : posed.vertices)
                    bounds.add(turn * (vertex.position - species.middle()));
                outlines.emplace_back(glm::vec2(bounds.centre()),
                                      glm::max(0.5f * border * glm::vec2(bounds.max - bounds.min), 0.01f));
            }
        }
    }
    return outlines;
}

// The atlas has room only for how brightly a texel glows, so each kind glows in one colour: its brightest.
glm::vec3 brightest_lamp(const mesh::Character& body) {
    glm::vec3 lamp(1e-3f);
    for (const mesh::Vertex& vertex : body.lods[baked_lod].vertices) {
        const glm::vec3 emissive = body.model.materials[vertex.material].emissive;
        if (length_squared(emissive) > length_squared(lamp)) lamp = emissive;
    }
    return lamp;
}

gl::Texture make_atlas(const Preset& preset, std::size_t kinds) {
    const bool filtered = preset.quality != view::Quality::low;
    const int size = cells_across * preset.impostor_size;
    GLuint name = 0;
    glCreateTextures(GL_TEXTURE_2D_ARRAY, 1, &name);
    glTextureStorage3D(name, filtered ? 4 : 1, GL_RGBA8, size, size,
                       static_cast<GLsizei>(kinds) * impostor_poses);
    glTextureParameteri(name, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    return gl::Texture(name);
}

}  // namespace

Impostors::Impostors(Device& device, const Troupe& troupe, const Coat& coat)
    : program_(gl::make_program("impostors", device.preset.quality)),
      paint_(make_atlas(device.preset, troupe.kinds().size())),
      relief_(make_atlas(device.preset, troupe.kinds().size())),
      indices_(gl::make_quad_indices(1)),
      layout_(gl::make_vertex_array({}, {{4, offsetof(ModelInstance, position)},
                                         {4, offsetof(ModelInstance, rotation)},
                                         {2, offsetof(ModelInstance, lamps)},
                                         {2, offsetof(ModelInstance, level)},
                                         {3, offsetof(Figure, ember) + offsetof(Ember, size)}})) {
    const std::vector<glm::vec4> outlines = fit_outlines(troupe);
    outlines_ = gl::make_buffer(std::as_bytes(std::span(outlines)));
    glVertexArrayElementBuffer(layout_, indices_);
    std::array<glm::vec3, Troupe::most_kinds> lamps{};
    for (std::size_t slot = 0; slot < troupe.kinds().size(); ++slot)
        lamps[slot] = brightest_lamp(troupe.species(slot).body);
    glProgramUniform3fv(program_, 0, lamps.size(), &lamps.front().x);
    bake(device, troupe, coat, lamps);
}

void Impostors::bake(Device& device, const Troupe& troupe, const Coat& coat,
                     std::span<const glm::vec3> lamps) const {
    const gl::Program program = coat.make_program("impostor_bake");
    const gl::Target target = gl::make_target(glm::ivec2(cells_across * device.preset.impostor_size), GL_NONE,
                                              GL_DEPTH_COMPONENT32F);
    constexpr std::array<GLenum, 2> outputs{GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1};
    glNamedFramebufferDrawBuffers(target.framebuffer, outputs.size(), outputs.data());
    target.bind();
    gl::begin_solids();
    troupe.use_with(program);
    coat.bind();
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, outlines_binding, outlines_);

    std::vector<ModelInstance> views(cells_in_layer);
    for (int cell = 0; cell < cells_in_layer; ++cell) views[cell].rotation = packed(turn_for_cell(cell));
    device.stream.write(views).bind_as_instances(troupe.mesh_layout());
    glBindVertexArray(troupe.mesh_layout());
    for (int layer = 0; layer < std::ssize(troupe.kinds()) * impostor_poses; ++layer) {
        const Troupe::Kind& kind = troupe.kinds()[layer / impostor_poses];
        glNamedFramebufferTextureLayer(target.framebuffer, outputs[0], paint_, 0, layer);
        glNamedFramebufferTextureLayer(target.framebuffer, outputs[1], relief_, 0, layer);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        glUniform2ui(1, layer, static_cast<GLuint>(frame_of_pose(kind, layer % impostor_poses)));
        glUniform3f(2, kind.height, kind.reach, glm::length(lamps[layer / impostor_poses]));
        glDrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(kind.indices[baked_lod]), GL_UNSIGNED_INT,
                                gl::as_pointer(kind.first_index[baked_lod] * GLintptr{sizeof(GLuint)}),
                                cells_in_layer);
    }
    glGenerateTextureMipmap(paint_);
    glGenerateTextureMipmap(relief_);
}

void Impostors::draw(Device& device, const Slice& figures, const Slice& commands) const {
    glUseProgram(program_);
    glBindTextureUnit(impostor_paint_unit, paint_);
    glBindTextureUnit(impostor_relief_unit, relief_);
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, outlines_binding, outlines_);
    device.draw_listed(layout_, figures, commands);
}

}  // namespace swathe::render
