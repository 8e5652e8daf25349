#include "render/passes/finish_pass.hpp"

#include "render/frame_uniforms.hpp"

namespace swathe::render {
namespace {

constexpr float bloom_strength = 0.6f;
constexpr float bloom_range = 0.7f;  // the light that 1 stands for in the bloom's pictures

}  // namespace

FinishPass::FinishPass(const Preset& preset)
    : pyramid_(preset),
      tone_map_(gl::make_program("tone_map", preset.quality)),
      veil_(gl::make_program("veil", preset.quality)) {}

void FinishPass::make_room(const Preset& preset, glm::ivec2 largest) {
    pyramid_.make_room(preset, largest);
    unstretched_ = gl::make_target(largest, GL_RGBA8);
}

void FinishPass::draw_veil(Device& device, glm::ivec2 size, float veil) const {
    pyramid_.blur(device, {unstretched_.colour, size}).feed(veil_);
    glUniform1f(1, veil);
    unstretched_.bind(size);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    device.draw_screen();
    glDisable(GL_BLEND);
}

void FinishPass::draw(Device& device, Pyramid::Part light, const Scene& scene, const Canvas& canvas) const {
    const Pyramid::Part glare = pyramid_.glare(device, light, bloom_strength / bloom_range);
    const glm::ivec2 size = light.used;
    const bool direct = size == canvas.size && scene.veil <= 0.0f;
    glBindFramebuffer(GL_FRAMEBUFFER, direct ? canvas.framebuffer : GLuint{unstretched_.framebuffer});
    glViewport(0, 0, size.x, size.y);
    glUseProgram(tone_map_);
    glBindTextureUnit(source_unit, light.texture);
    glBindTextureUnit(bloom_unit, glare.texture);
    glUniform3f(0, static_cast<float>(glare.used.x), static_cast<float>(glare.used.y), bloom_range);
    glUniform1f(1, scene.pain);
    device.draw_screen();
    if (direct) return;
    if (scene.veil > 0.0f) draw_veil(device, size, saturate(scene.veil));
    glBlitNamedFramebuffer(unstretched_.framebuffer, canvas.framebuffer, 0, 0, size.x, size.y, 0, 0,
                           canvas.size.x, canvas.size.y, GL_COLOR_BUFFER_BIT, GL_LINEAR);
    glBindFramebuffer(GL_FRAMEBUFFER, canvas.framebuffer);
    glViewport(0, 0, canvas.size.x, canvas.size.y);
}

}  // namespace swathe::render
