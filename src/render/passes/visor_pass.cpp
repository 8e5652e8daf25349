#include "render/passes/visor_pass.hpp"

#include "render/scene_target.hpp"

namespace swathe::render {
namespace {

void set_vector(GLint location, glm::vec3 vector) {
    glUniform3fv(location, 1, &vector.x);
}

// For a program that uses common/panel.glsl.
void hang(GLuint program, const view::Panel& panel, float opacity, glm::vec2 pixels) {
    const glm::vec2 unit = panel.size / panel.canvas;
    glUseProgram(program);
    glUniform2f(0, 0.5f * panel.canvas.x, 0.5f * panel.canvas.y);
    glUniform1f(1, opacity);
    set_vector(2, panel.pose.position);
    set_vector(3, panel.pose.right() * unit.x);
    set_vector(4, panel.pose.rotation * up * -unit.y);
    glUniform1f(5, panel.hidden_within);
    glUniform2f(6, pixels.x, pixels.y);
}

}  // namespace

void VisorPass::draw_panel(Device& device, const OverlayPass& overlay, const view::Panel& panel,
                           glm::ivec2 size) const {
    constexpr std::array<GLenum, 4> sides{GL_CLIP_DISTANCE0, GL_CLIP_DISTANCE1, GL_CLIP_DISTANCE2,
                                          GL_CLIP_DISTANCE3};
    if (panel.opacity <= 0.0f) return;
    if (panel.backing > 0.0f) {
        hang(programs_->backing, panel, panel.opacity * saturate(panel.backing), size);
        device.draw_quads(device.no_vertices, {.count = 1});
    }
    if (panel.list == nullptr || panel.list->quads.empty()) return;
    hang(programs_->quads, panel, panel.opacity, size);
    for (const GLenum side : sides) glEnable(side);
    overlay.draw_quads(device, *panel.list);
    for (const GLenum side : sides) glDisable(side);
}

void VisorPass::draw(Device& device, const OverlayPass& overlay, const view::Visor& visor,
                     const SceneTarget* world, glm::ivec2 size) {
    const bool darkened = visor.vignette > 0.0f || visor.blackout > 0.0f;
    if (visor.hud.empty() && !visor.menus && !visor.pointer && !darkened) return;
    if (!programs_) {
        const std::string_view depth = SceneTarget::variant_for(samples_);
        programs_ = Programs{gl::make_program("overlay", quality_, {"PANEL", depth}),
                             gl::make_program("backing", quality_, {depth}),
                             gl::make_program("blinkers", quality_), gl::make_program("pointer", quality_)};
    }
    const float blackout = saturate(visor.blackout);
    if (darkened) {
        glUseProgram(programs_->blinkers);
        glUniform2f(0, saturate(visor.vignette), blackout);
        device.draw_screen();
    }

    if (world != nullptr) world->bind_depth();
    const float unveiled = visor.menus ? saturate(1.0f - 1.5f * visor.menus->backing) : 1.0f;
    for (view::Panel panel : visor.hud) {
        panel.opacity *=
            unveiled * (panel.in_the_dark ? glm::smoothstep(0.9f, 1.0f, blackout) : 1.0f - blackout);
        if (world == nullptr) panel.hidden_within = 0.0f;
        draw_panel(device, overlay, panel, size);
    }
    if (visor.menus) draw_panel(device, overlay, *visor.menus, size);
    if (visor.pointer) {
        glUseProgram(programs_->pointer);
        set_vector(0, visor.pointer->origin);
        set_vector(1, visor.pointer->at(visor.pointer->length));
        device.draw_quads(device.no_vertices, {.count = 2});
    }
}

}  // namespace swathe::render
