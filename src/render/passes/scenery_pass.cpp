#include "render/passes/scenery_pass.hpp"

#include <fmt/core.h>

#include <glm/gtc/type_ptr.hpp>
#include <map>

#include "render/frame_uniforms.hpp"

namespace swathe::render {
namespace {

void set_materials_uniforms(const mesh::Material& material) {
    glUniform4f(1, material.colour.r, material.colour.g, material.colour.b, material.metallic);
    glUniform4f(2, material.emissive.r, material.emissive.g, material.emissive.b, material.roughness);
}

// The bays and storeys in its texture; how much its colour wanders over many metres; and whether its
// bays are dealt out at random, or it is leaves.
glm::vec4 manner_of(forge::Finish finish, Traits::Role role) {
    const float wander = role == Traits::Role::ground || role == Traits::Role::leaves ? 1.0f
                         : role == Traits::Role::fitting                              ? 0.0f
                                                                                      : 0.5f;
    const bool wild = finish == forge::Finish::grass || finish == forge::Finish::rock;
    return {forge::repeat_of(finish), wild ? 1.7f : wander,
            forge::is_front(finish) || finish == forge::Finish::leaves ? 1.0f : 0.0f};
}

}  // namespace

SceneryPass::SceneryPass(const Preset& preset, const mesh::Scenery& scenery, LevelMesh mesh,
                         const Bounds& play)
    : chunks_(mesh, play),
      layout_(gl::make_vertex_array({{3, offsetof(LevelVertex, position)},
                                     {4, offsetof(LevelVertex, normal), GL_BYTE, true},
                                     {2, offsetof(LevelVertex, uv)},
                                     {4, offsetof(LevelVertex, colour), GL_UNSIGNED_BYTE, true}})) {
    if (mesh.indices.empty()) return;
    add_batches(preset, scenery, mesh);
    vertices_ = gl::make_buffer(std::as_bytes(std::span(mesh.vertices)));
    indices_ = gl::make_buffer(std::as_bytes(std::span(mesh.indices)));
    glVertexArrayVertexBuffer(layout_, 0, vertices_, 0, sizeof(LevelVertex));
    glVertexArrayElementBuffer(layout_, indices_);
}

void SceneryPass::add_batches(const Preset& preset, const mesh::Scenery& scenery, const LevelMesh& mesh) {
    const bool low = preset.quality == view::Quality::low;
    std::map<std::pair<int, GLenum>, GLuint> uploaded;
    const auto texture = [&](int index, GLenum format) -> GLuint {
        if (index < 0) return 0;
        GLuint& name = uploaded[{index, format}];
        if (name == 0)
            name = textures_.emplace_back(
                gl::make_texture(GL_TEXTURE_2D, {&scenery.textures[index], 1}, preset.anisotropy, format));
        return name;
    };
    std::vector<bool> used(scenery.materials.size());
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) used[mesh.materials[mesh.indices[i]]] = true;

    batches_.reserve(used.size());
    for (const mesh::Material& material : scenery.materials) {
        Batch& batch = batches_.emplace_back(Batch{material, Traits(material)});
        if (!used[batches_.size() - 1]) continue;
        batch.colour_map = texture(material.colour_texture, GL_SRGB8_ALPHA8);
        batch.emissive_map = texture(material.emissive_texture, GL_SRGB8_ALPHA8);
        if (!low || batch.traits.role == Traits::Role::water)
            batch.normal_map = texture(material.normal_texture, GL_RGBA8);
        batch.cut_out = batch.colour_map != 0 && material.alpha_cutoff > 0.0f;
        if (low && batch.traits.finish) {
            for (const GLuint map : {batch.colour_map, batch.emissive_map, batch.normal_map}) {
                if (map != 0) gl::use_one_mipmap(map);
            }
        }
        choose_programs(preset.quality, batch);
        order_.push_back(&batch);
    }
    // A shader that discards cannot write depth early, so those go last, behind what is already drawn.
    std::ranges::stable_sort(
        order_, {}, [](const Batch* batch) { return std::pair(batch->cut_out, batch->traits.role); });
}

void SceneryPass::choose_programs(view::Quality quality, Batch& batch) {
    const auto program = [&](std::string_view name, std::string_view variant) -> GLuint {
        const std::string_view holes = batch.cut_out ? "CUT_OUT" : "";
        const std::string key = fmt::format("{} {} {}", name, variant, holes);
        const auto made =
            std::ranges::find_if(programs_, [&](const auto& entry) { return entry.first == key; });
        if (made != programs_.end()) return made->second;
        return programs_.emplace_back(key, gl::make_program(name, quality, {variant, holes})).second;
    };
    batch.shadow_program = program("scenery_shadow", "");
    if (!batch.traits.finish) {
        const bool textured = batch.colour_map != 0 || batch.emissive_map != 0 || batch.normal_map != 0;
        batch.program = program("scenery", textured ? "TEXTURED" : "");
    } else if (batch.traits.role == Traits::Role::water) {
        batch.program = program("water", "");
    } else {
        batch.program = program("town", batch.emissive_map != 0 ? "FRONT" : "");
    }
}

void SceneryPass::queue(const Chunks::Run& run) {
    const auto band = std::ranges::lower_bound(band_ends, run.distance) - band_ends.begin();
    batches_[run.material].bands[band].push_back(
        {.indices = run.index_count, .first_index = run.first_index});
}

void SceneryPass::flush(Device& device, Batch& batch, std::size_t band) const {
    std::vector<DrawCommand>& commands = batch.bands[band];
    std::int64_t triangles = 0;
    for (const DrawCommand& command : commands) triangles += command.indices / 3;
    if (batch.cut_out) glUniform1f(0, batch.material.alpha_cutoff);
    glBindTextureUnit(colour_map_unit, batch.colour_map);
    device.draw_commands(layout_, device.stream.write(commands), triangles);
    commands.clear();
}

void SceneryPass::draw_shadow(Device& device, const SunView& view) {
    chunks_.find_casters(view.matrix, view.texel, [&](const Chunks::Run& run) { queue(run); });
    glDisable(GL_CULL_FACE);
    for (Batch* batch : order_) {
        if (batch->bands.front().empty()) continue;
        glUseProgram(batch->shadow_program);
        glUniformMatrix4fv(1, 1, GL_FALSE, glm::value_ptr(view.matrix));
        flush(device, *batch, 0);
    }
    glEnable(GL_CULL_FACE);
}

void SceneryPass::draw(Device& device, const Chunks::Viewer& viewer) {
    chunks_.find_seen(viewer, [&](const Chunks::Run& run) { queue(run); });
    for (std::size_t band = 0; band <= band_ends.size(); ++band) {
        for (Batch* batch : order_) {
            if (batch->bands[band].empty()) continue;
            // Levels are often single sheets, or wound carelessly.
            (batch->traits.is_one_sided() ? glEnable : glDisable)(GL_CULL_FACE);
            glUseProgram(batch->program);
            set_materials_uniforms(batch->material);
            if (!batch->traits.finish) {
                if ((batch->colour_map | batch->emissive_map | batch->normal_map) != 0)
                    glUniform3ui(3, batch->colour_map, batch->emissive_map, batch->normal_map);
            } else if (batch->traits.role != Traits::Role::water) {
                glUniform4fv(3, 1, glm::value_ptr(manner_of(*batch->traits.finish, batch->traits.role)));
            }
            glBindTextureUnit(emissive_map_unit, batch->emissive_map);
            glBindTextureUnit(normal_map_unit, batch->normal_map);
            flush(device, *batch, band);
        }
        device.start_filling();
    }
    glEnable(GL_CULL_FACE);
}

}  // namespace swathe::render
