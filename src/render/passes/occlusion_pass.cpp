#include "render/passes/occlusion_pass.hpp"

namespace swathe::render {

OcclusionPass::OcclusionPass(const Preset& preset) {
    if (preset.quality != view::Quality::low)
        program_ = gl::make_program("occlusion", preset.quality, {SceneTarget::variant_for(preset.samples)});
}

void OcclusionPass::draw(Device& device, const SceneTarget& target) const {
    if (program_ == 0) return;
    glUseProgram(program_);
    SceneTarget::draw_on(Layer::bodies);
    target.bind_depth();
    glDepthFunc(GL_ALWAYS);
    device.draw_screen();
    glDepthFunc(GL_GEQUAL);
    SceneTarget::draw_on(std::nullopt);
}

}  // namespace swathe::render
