#include "render/passes/trail_pass.hpp"

namespace swathe::render {

using view::Rung;

TrailPass::TrailPass(const Preset& preset)
    : ribbon_(gl::make_program("trail", preset.quality)),
      veil_(gl::make_program("focus", preset.quality)),
      layout_(gl::make_vertex_array({}, {{4, offsetof(Rung, rim)},
                                         {4, offsetof(Rung, inner)},
                                         {4, sizeof(Rung) + offsetof(Rung, rim)},
                                         {4, sizeof(Rung) + offsetof(Rung, inner)}})) {}

void TrailPass::draw(Device& device, std::span<const view::RibbonPiece> ribbons, float focus) const {
    if (focus > 0.01f) {
        glUseProgram(veil_);
        glUniform1f(0, focus);
        device.draw_screen();
    }
    if (ribbons.empty()) return;
    glUseProgram(ribbon_);
    device.draw_quads(layout_, device.stream.write(ribbons));
}

}  // namespace swathe::render
