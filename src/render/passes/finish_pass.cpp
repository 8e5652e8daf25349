#include "render/passes/finish_pass.hpp"

#include "render/frame_uniforms.hpp"

namespace swathe::render {

FinishPass::FinishPass(const Preset& preset)
    : first_(gl::make_program("bloom", preset.quality, {"FIRST"})),
      down_(gl::make_program("bloom", preset.quality)),
      up_(gl::make_program("bloom", preset.quality, {"UP"})),
      tone_map_(gl::make_program("tone_map", preset.quality)) {}

void FinishPass::resize(const Preset& preset, glm::ivec2 scene_size) {
    levels_.clear();
    for (int level = 0; level < preset.bloom_levels; ++level) {
        levels_.push_back(
            gl::make_target(glm::max(scene_size / (preset.bloom_divisor << level), 1), GL_RGBA16F));
    }
}

void FinishPass::gather_bloom(Device& device, GLuint scene) const {
    const auto filter = [&device](GLuint program, GLuint source, const gl::Target& target) {
        glUseProgram(program);
        glBindTextureUnit(source_unit, source);
        target.bind();
        device.draw_screen();
    };
    filter(first_, scene, levels_.front());
    for (std::size_t level = 1; level < levels_.size(); ++level)
        filter(down_, levels_[level - 1].colour, levels_[level]);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE);
    for (std::size_t level = levels_.size() - 1; level > 0; --level)
        filter(up_, levels_[level].colour, levels_[level - 1]);
    glDisable(GL_BLEND);
}

void FinishPass::tone_map(Device& device, GLuint scene, float pain) const {
    constexpr float bloom_strength = 0.6f;
    glUseProgram(tone_map_);
    glBindTextureUnit(source_unit, scene);
    glBindTextureUnit(bloom_unit, levels_.front().colour);
    glUniform1f(0, bloom_strength / static_cast<float>(levels_.size()));
    glUniform1f(1, pain);
    device.draw_screen();
}

}  // namespace swathe::render
