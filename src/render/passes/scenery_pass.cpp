#include "render/passes/scenery_pass.hpp"

#include <map>

namespace swathe::render {
namespace {

// As in scenery.glsl, after the units that all passes share.
constexpr GLuint colour_map_unit = 8;
constexpr GLuint emissive_map_unit = 9;
constexpr GLuint normal_map_unit = 10;

struct SceneryVertex {
    glm::vec3 position, normal;
    glm::vec2 uv;
    glm::vec3 colour;
    float climbable;
};

gl::Buffer upload_scenery_vertices(const mesh::Scenery& scenery) {
    std::vector<SceneryVertex> vertices;
    vertices.reserve(scenery.mesh.vertices.size());
    for (const mesh::Vertex& vertex : scenery.mesh.vertices)
        vertices.push_back({vertex.position, vertex.normal, vertex.uv, vertex.colour, 0.0f});
    for (const mesh::SceneryPart& part : scenery.parts) {
        if (!part.marks.climbable) continue;
        for (const std::uint32_t index :
             std::span(scenery.mesh.indices).subspan(part.first_index, part.index_count))
            vertices[index].climbable = 1.0f;
    }
    return gl::make_buffer(std::as_bytes(std::span(vertices)));
}

// Levels are often single sheets, or wound carelessly, so both sides are drawn while one of these lives.
class BothSides {
public:
    BothSides() { glDisable(GL_CULL_FACE); }
    ~BothSides() {
        if (was_culling_) glEnable(GL_CULL_FACE);
    }
    BothSides(const BothSides&) = delete;
    BothSides& operator=(const BothSides&) = delete;

private:
    bool was_culling_ = glIsEnabled(GL_CULL_FACE) == GL_TRUE;
};

}  // namespace

SceneryPass::SceneryPass(const Preset& preset, const mesh::Scenery& scenery)
    : plain_(gl::make_program("scenery", preset.quality)),
      textured_(gl::make_program("scenery", preset.quality, {"TEXTURED"})),
      cut_out_(gl::make_program("scenery", preset.quality, {"TEXTURED", "CUT_OUT"})),
      shadow_(gl::make_program("scenery", preset.quality, {"DEPTH_ONLY"})),
      cut_out_shadow_(gl::make_program("scenery", preset.quality, {"DEPTH_ONLY", "CUT_OUT"})),
      layout_(gl::make_vertex_array({{3, offsetof(SceneryVertex, position)},
                                     {3, offsetof(SceneryVertex, normal)},
                                     {2, offsetof(SceneryVertex, uv)},
                                     {3, offsetof(SceneryVertex, colour)},
                                     {1, offsetof(SceneryVertex, climbable)}})) {
    const mesh::Mesh& mesh = scenery.mesh;
    if (mesh.indices.empty()) return;
    std::map<std::pair<int, GLenum>, GLuint> uploaded;
    const auto texture = [&](int index, GLenum format) -> GLuint {
        if (index < 0) return 0;
        GLuint& name = uploaded[{index, format}];
        if (name == 0)
            name = textures_.emplace_back(
                gl::make_texture(GL_TEXTURE_2D, {&scenery.textures[index], 1}, preset.anisotropy, format));
        return name;
    };

    std::map<std::uint16_t, std::vector<std::uint32_t>> by_material;
    for (const std::uint32_t index : mesh.indices)
        by_material[mesh.vertices[index].material].push_back(index);
    std::vector<std::uint32_t> indices;
    for (const auto& [number, corners] : by_material) {
        const mesh::Material& material = scenery.materials[number];
        batches_.push_back(
            {material, texture(material.colour_texture, GL_SRGB8_ALPHA8),
             texture(material.emissive_texture, GL_SRGB8_ALPHA8),
             preset.quality == view::Quality::low ? 0 : texture(material.normal_texture, GL_RGBA8),
             indices.size(), static_cast<GLsizei>(corners.size())});
        indices.insert(indices.end(), corners.begin(), corners.end());
    }
    // A shader that discards cannot write depth early, so those go last, behind what is already drawn.
    std::ranges::stable_sort(batches_, {},
                             [](const Batch& batch) { return std::pair(batch.cut_out(), batch.textured()); });

    vertices_ = upload_scenery_vertices(scenery);
    indices_ = gl::make_buffer(std::as_bytes(std::span(indices)));
    glVertexArrayVertexBuffer(layout_, 0, vertices_, 0, sizeof(SceneryVertex));
    glVertexArrayElementBuffer(layout_, indices_);
}

void SceneryPass::draw_batch(Device& device, const Batch& batch) const {
    if (batch.cut_out()) glUniform1f(0, batch.material.alpha_cutoff);
    glBindTextureUnit(colour_map_unit, batch.colour_map);
    glBindVertexArray(layout_);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer
    const auto* offset = reinterpret_cast<const void*>(batch.first_index * sizeof(std::uint32_t));
    glDrawElements(GL_TRIANGLES, batch.index_count, GL_UNSIGNED_INT, offset);
    device.count(batch.index_count / 3);
}

void SceneryPass::draw_shadow(Device& device) const {
    const BothSides both_sides;
    for (const Batch& batch : batches_) {
        glUseProgram(batch.cut_out() ? cut_out_shadow_ : shadow_);
        draw_batch(device, batch);
    }
}

void SceneryPass::draw(Device& device) const {
    const BothSides both_sides;
    for (const Batch& batch : batches_) {
        const mesh::Material& material = batch.material;
        glUseProgram(batch.cut_out() ? cut_out_ : batch.textured() ? textured_ : plain_);
        glUniform4f(1, material.colour.r, material.colour.g, material.colour.b, material.metallic);
        glUniform4f(2, material.emissive.r, material.emissive.g, material.emissive.b, material.roughness);
        if (batch.textured()) {
            glUniform3ui(3, batch.colour_map, batch.emissive_map, batch.normal_map);
            glBindTextureUnit(emissive_map_unit, batch.emissive_map);
            glBindTextureUnit(normal_map_unit, batch.normal_map);
        }
        draw_batch(device, batch);
    }
}

}  // namespace swathe::render
