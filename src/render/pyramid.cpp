#include "render/pyramid.hpp"

#include "render/frame_uniforms.hpp"

namespace swathe::render {
namespace {

glm::ivec2 level_size(const Preset& preset, glm::ivec2 picture, std::size_t level) {
    return glm::max(picture / (preset.bloom_divisor << level), 1);
}

}  // namespace

void Pyramid::Part::feed(GLuint program) const {
    glUseProgram(program);
    glBindTextureUnit(source_unit, texture);
    glUniform2f(0, static_cast<float>(used.x), static_cast<float>(used.y));
}

Pyramid::Pyramid(const Preset& preset)
    : first_(gl::make_program("bloom", preset.quality, {"FIRST"})),
      down_(gl::make_program("bloom", preset.quality)),
      up_(gl::make_program("bloom", preset.quality, {"UP"})) {}

void Pyramid::make_room(const Preset& preset, glm::ivec2 largest) {
    // With no GPU, bytes are filtered several times as fast as halves.
    const GLenum format = preset.quality == view::Quality::low ? GL_RGBA8 : GL_RGBA16F;
    levels_.clear();
    for (std::size_t level = 0; std::cmp_less(level, preset.bloom_levels); ++level)
        levels_.push_back(gl::make_target(level_size(preset, largest, level), format));
}

Pyramid::Part Pyramid::filter(Device& device, GLuint program, Part source, glm::ivec2 picture,
                              std::size_t level) const {
    const Part made{levels_[level].colour, level_size(device.preset, picture, level)};
    source.feed(program);
    levels_[level].bind(made.used);
    device.draw_screen();
    return made;
}

Pyramid::Part Pyramid::glare(Device& device, Part light, float gain) const {
    constexpr float falloff = 0.76f;  // of each wider blur, so that a glow does not become a haze
    glProgramUniform1f(first_, 1, gain / static_cast<float>(levels_.size()));
    Part part = light;
    for (std::size_t level = 0; level < levels_.size(); ++level)
        part = filter(device, level == 0 ? first_ : down_, part, light.used, level);
    glEnable(GL_BLEND);
    glBlendColor(0.0f, 0.0f, 0.0f, falloff);
    glBlendFunc(GL_CONSTANT_ALPHA, GL_ONE);
    for (std::size_t level = levels_.size() - 1; level-- > 0;)
        part = filter(device, up_, part, light.used, level);
    glDisable(GL_BLEND);
    return part;
}

Pyramid::Part Pyramid::blur(Device& device, Part picture) const {
    constexpr int coarsest = 70;  // lines
    std::size_t level = 0;
    Part part = filter(device, down_, picture, picture.used, level);
    while (part.used.y > coarsest && level + 1 < levels_.size())
        part = filter(device, down_, part, picture.used, ++level);
    while (level > 0) part = filter(device, up_, part, picture.used, --level);
    return part;
}

}  // namespace swathe::render
