#include "render/passes/reflection_pass.hpp"

namespace swathe::render {

ReflectionPass::ReflectionPass(const Preset& preset)
    : trace_(gl::make_program("reflections", preset.quality, {SceneTarget::variant_for(preset.samples)})),
      blur_(gl::make_program("reflections", preset.quality, {"BLUR"})) {}

void ReflectionPass::make_room(glm::ivec2 largest) {
    result_ = gl::make_target((largest + 1) / 2, GL_RGBA16F);
    spare_ = gl::make_target(result_.size, GL_RGBA16F);
}

Pyramid::Part ReflectionPass::draw(Device& device, const SceneTarget& scene, Pyramid::Part light) const {
    const glm::ivec2 size = (light.used + 1) / 2;
    const auto blur = [&](const gl::Target& from, const gl::Target& to, glm::vec2 spread) {
        Pyramid::Part{from.colour, size}.feed(blur_);
        glUniform2f(1, spread.x, spread.y);
        to.bind(size);
        device.draw_screen();
    };
    light.feed(trace_);
    scene.bind_depth();
    result_.bind(size);
    device.draw_screen();
    blur(result_, spare_, {2.0f, 2.0f});
    blur(spare_, result_, {0.0f, 2.0f});
    return {result_.colour, size};
}

}  // namespace swathe::render
