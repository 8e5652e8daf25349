#include "render/passes/horde_pass.hpp"

namespace swathe::render {

HordePass::HordePass(Device& device, const game::Roster& roster, const Coat& coat)
    : troupe_(roster, coat),
      impostors_(device, troupe_, coat),
      near_(coat.make_program("model", "HORDE")),
      far_(coat.make_program("model", "FAR")),
      shadows_(gl::make_program("capsules", device.preset.quality, {"POSED"})),
      glow_(gl::make_program("embers", device.preset.quality)),
      ground_(gl::make_program("embers", device.preset.quality, {"GROUND"})),
      ember_indices_(gl::make_quad_indices(1)),
      ember_layout_(Ember::make_layout()) {
    glVertexArrayElementBuffer(ember_layout_, ember_indices_);
}

void HordePass::draw_shadows(Device& device) const {
    troupe_.use_with(shadows_);
    device.draw_listed(troupe_.bone_layout(), culler_.figures(), culler_.shadows());
}

void HordePass::draw_ground_map(Device& device) const {
    glUseProgram(ground_);
    device.draw_listed(ember_layout_, culler_.figures(offsetof(Figure, ember)), culler_.embers());
}

// Near ones first, so that they hide the rest before it is shaded.
void HordePass::draw_bodies(Device& device) const {
    constexpr std::size_t fully_skinned = 2;
    for (std::size_t lod = 0; lod < Troupe::mesh_lods; ++lod) {
        troupe_.use_with(lod < fully_skinned ? near_ : far_);
        glUniform1f(2, static_cast<float>(lod));
        device.draw_listed(troupe_.mesh_layout(), culler_.figures(), culler_.meshes(lod));
    }
    impostors_.draw(device, culler_.figures(), culler_.impostors());
}

void HordePass::draw_embers(Device& device) const {
    glUseProgram(glow_);
    device.draw_listed(ember_layout_, culler_.figures(offsetof(Figure, ember)), culler_.embers());
}

}  // namespace swathe::render
