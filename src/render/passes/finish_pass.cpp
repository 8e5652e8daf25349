#include "render/passes/finish_pass.hpp"

#include "render/frame_uniforms.hpp"

namespace swathe::render {
namespace {

constexpr float bloom_strength = 0.6f;
constexpr float bloom_range = 0.7f;  // the light that 1 stands for in the bloom's pictures

glm::ivec2 bloom_size(const Preset& preset, glm::ivec2 picture, std::size_t level) {
    return glm::max(picture / (preset.bloom_divisor << level), 1);
}

}  // namespace

FinishPass::FinishPass(const Preset& preset)
    : first_(gl::make_program("bloom", preset.quality, {"FIRST"})),
      down_(gl::make_program("bloom", preset.quality)),
      up_(gl::make_program("bloom", preset.quality, {"UP"})),
      tone_map_(gl::make_program("tone_map", preset.quality)) {}

void FinishPass::make_room(const Preset& preset, glm::ivec2 largest) {
    // With no GPU, bytes are filtered several times as fast as halves.
    const GLenum format = preset.quality == view::Quality::low ? GL_RGBA8 : GL_RGBA16F;
    levels_.clear();
    for (std::size_t level = 0; std::cmp_less(level, preset.bloom_levels); ++level)
        levels_.push_back(gl::make_target(bloom_size(preset, largest, level), format));
    unstretched_ = gl::make_target(largest, GL_RGBA8);
}

void FinishPass::gather_bloom(Device& device, GLuint scene, glm::ivec2 size) const {
    const auto filter = [&](GLuint program, GLuint source, glm::vec2 used, std::size_t level) {
        glUseProgram(program);
        glBindTextureUnit(source_unit, source);
        glUniform2f(0, used.x, used.y);
        levels_[level].bind(bloom_size(device.preset, size, level));
        device.draw_screen();
    };
    const auto step = [&](GLuint program, std::size_t from, std::size_t to) {
        filter(program, levels_[from].colour, bloom_size(device.preset, size, from), to);
    };
    glProgramUniform1f(first_, 1, bloom_strength / bloom_range / static_cast<float>(levels_.size()));
    filter(first_, scene, size, 0);
    for (std::size_t level = 1; level < levels_.size(); ++level) step(down_, level - 1, level);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE);
    for (std::size_t level = levels_.size() - 1; level > 0; --level) step(up_, level, level - 1);
    glDisable(GL_BLEND);
}

void FinishPass::draw(Device& device, GLuint scene, glm::ivec2 size, float pain, const Canvas& canvas) const {
    gather_bloom(device, scene, size);
    const bool stretched = size != canvas.size;
    glBindFramebuffer(GL_FRAMEBUFFER, stretched ? GLuint{unstretched_.framebuffer} : canvas.framebuffer);
    glViewport(0, 0, size.x, size.y);
    glUseProgram(tone_map_);
    glBindTextureUnit(source_unit, scene);
    glBindTextureUnit(bloom_unit, levels_.front().colour);
    const glm::vec2 bloom = bloom_size(device.preset, size, 0);
    glUniform3f(0, bloom.x, bloom.y, bloom_range);
    glUniform1f(1, pain);
    device.draw_screen();
    if (!stretched) return;
    glBlitNamedFramebuffer(unstretched_.framebuffer, canvas.framebuffer, 0, 0, size.x, size.y, 0, 0,
                           canvas.size.x, canvas.size.y, GL_COLOR_BUFFER_BIT, GL_LINEAR);
    glBindFramebuffer(GL_FRAMEBUFFER, canvas.framebuffer);
    glViewport(0, 0, canvas.size.x, canvas.size.y);
}

}  // namespace swathe::render
