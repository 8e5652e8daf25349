#include "render/passes/overlay_pass.hpp"

#include "render/frame_uniforms.hpp"

namespace swathe::render {

using view::Quad;

OverlayPass::OverlayPass(const Preset& preset, const Image& font)
    : program_(gl::make_program("overlay", preset.quality)),
      font_(gl::make_texture(GL_TEXTURE_2D, {&font, 1})),
      layout_(gl::make_vertex_array({}, {{4, offsetof(Quad, anchor)},
                                         {4, offsetof(Quad, across)},
                                         {4, offsetof(Quad, glyph)},
                                         {4, offsetof(Quad, colour)},
                                         {4, offsetof(Quad, animation)},
                                         {4, offsetof(Quad, bearing)},
                                         {2, offsetof(Quad, animation) + offsetof(view::Animation, pivot)},
                                         {4, offsetof(Quad, finish.far_colour)},
                                         {4, offsetof(Quad, finish.ramp)},
                                         {1, offsetof(Quad, finish.thinning)}})) {}

void OverlayPass::draw(Device& device, const view::DrawList& list, glm::ivec2 size, float opacity) const {
    if (list.quads.empty() || opacity <= 0.0f) return;
    const glm::vec2 canvas = view::canvas_of(size);
    glUseProgram(program_);
    glUniform2f(0, 0.5f * canvas.x, 0.5f * canvas.y);
    glUniform1f(1, opacity);
    draw_quads(device, list);
}

void OverlayPass::draw_quads(Device& device, const view::DrawList& list) const {
    glBindTextureUnit(source_unit, font_);
    device.draw_quads(layout_, device.stream.write(list.quads));
}

void OverlayPass::draw_hud(Device& device, const view::DrawList& list, glm::ivec2 size, float opacity) const {
    const glm::ivec2 frame = view::hud_frame(size);
    glViewport((size.x - frame.x) / 2, (size.y - frame.y) / 2, frame.x, frame.y);
    draw(device, list, frame, opacity);
    glViewport(0, 0, size.x, size.y);
}

}  // namespace swathe::render
