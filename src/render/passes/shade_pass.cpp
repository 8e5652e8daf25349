#include "render/passes/shade_pass.hpp"

namespace swathe::render {

ShadePass::ShadePass(const Preset& preset)
    : capsules_(gl::make_program("capsules", preset.quality)),
      ground_(gl::make_program("embers", preset.quality, {"GROUND"})),
      ember_layout_(Ember::make_layout()),
      limb_layout_(gl::make_vertex_array({}, {{4, offsetof(Limb, a)}, {3, offsetof(Limb, b)}})) {}

void ShadePass::draw_shadows(Device& device) {
    limbs_.upload(device.stream);
    glUseProgram(capsules_);
    device.draw_quads(limb_layout_, limbs_.uploaded);
}

void ShadePass::draw_ground_map(Device& device) {
    floor_lights_.upload(device.stream);
    glUseProgram(ground_);
    device.draw_quads(ember_layout_, floor_lights_.uploaded);
}

}  // namespace swathe::render
