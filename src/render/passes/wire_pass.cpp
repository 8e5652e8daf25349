#include "render/passes/wire_pass.hpp"

namespace swathe::render {

void WirePass::draw(Device& device, std::span<const view::Wire> wires) {
    using view::Wire;
    if (wires.empty()) return;
    if (program_ == 0) {
        program_ = gl::make_program("wires", device.preset.quality);
        layout_ = gl::make_vertex_array(
            {}, {{4, offsetof(Wire, from)}, {4, offsetof(Wire, to)}, {4, offsetof(Wire, colour)}});
    }
    glUseProgram(program_);
    glUniform1f(0, view::canvas_height);
    device.draw_quads(layout_, device.stream.write(wires));
}

}  // namespace swathe::render
