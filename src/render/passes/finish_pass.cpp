#include "render/passes/finish_pass.hpp"

#include "game/game.hpp"
#include "render/driver.hpp"
#include "render/frame_uniforms.hpp"

namespace swathe::render {
namespace {

constexpr float bloom_strength = 0.78f;
constexpr float bloom_range = 0.7f;  // the light that 1 stands for in the bloom's pictures

bool is_frugal(const Preset& preset) {
    return preset.quality == view::Quality::low && is_software_renderer();
}

}  // namespace

FinishPass::FinishPass(const Preset& preset)
    : pyramid_(preset),
      tone_map_(gl::make_program("tone_map", preset.quality, {is_frugal(preset) ? "ROUND_CORNERS" : ""})),
      smooth_edges_(gl::make_program("smooth_edges", preset.quality)),
      veil_(gl::make_program("veil", preset.quality)),
      smooths_(preset.samples == 1 && !is_frugal(preset)) {
    if (preset.quality != view::Quality::low) reflections_.emplace(preset);
}

void FinishPass::make_room(const Preset& preset, glm::ivec2 largest) {
    pyramid_.make_room(preset, largest);
    if (reflections_) reflections_->make_room(largest);
    if (smooths_) jagged_ = gl::make_target(largest, GL_RGBA8);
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

void FinishPass::draw(Device& device, const SceneTarget& target, const Scene& scene, const Canvas& canvas,
                      bool stereo) const {
    const Pyramid::Part light{target.light(), target.size()};
    const Pyramid::Part mirrored = reflections_ && scene.game.level().blocks()
                                       ? reflections_->draw(device, target, light)
                                       : Pyramid::Part{};
    const Pyramid::Part glare = pyramid_.glare(device, light, bloom_strength / bloom_range);
    const glm::ivec2 size = light.used;
    const bool blurs = scene.veil > 0.0f && !stereo;
    const bool direct = size == canvas.size && !blurs;
    const GLuint finished = direct ? canvas.framebuffer : GLuint{unstretched_.framebuffer};
    glBindFramebuffer(GL_FRAMEBUFFER, smooths_ ? GLuint{jagged_.framebuffer} : finished);
    glViewport(0, 0, size.x, size.y);
    glUseProgram(tone_map_);
    glBindTextureUnit(source_unit, target.samples());
    if (reflections_) {
        glBindTextureUnit(reflections_unit, mirrored.texture);
        glUniform2f(2, static_cast<float>(mirrored.used.x), static_cast<float>(mirrored.used.y));
    }
    glBindTextureUnit(bloom_unit, glare.texture);
    glUniform3f(0, static_cast<float>(glare.used.x), static_cast<float>(glare.used.y), bloom_range);
    glUniform1f(1, scene.pain);
    glUniform1f(3, stereo ? 1.0f - 0.4f * saturate(scene.veil) : 1.0f);
    device.draw_screen();
    if (smooths_) {
        glBindFramebuffer(GL_FRAMEBUFFER, finished);
        Pyramid::Part{jagged_.colour, size}.feed(smooth_edges_);
        device.draw_screen();
    }
    if (direct) return;
    if (blurs) draw_veil(device, size, saturate(scene.veil));
    glBlitNamedFramebuffer(unstretched_.framebuffer, canvas.framebuffer, 0, 0, size.x, size.y, 0, 0,
                           canvas.size.x, canvas.size.y, GL_COLOR_BUFFER_BIT, GL_LINEAR);
    glBindFramebuffer(GL_FRAMEBUFFER, canvas.framebuffer);
    glViewport(0, 0, canvas.size.x, canvas.size.y);
}

}  // namespace swathe::render
