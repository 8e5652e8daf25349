#include "render/passes/backdrop_pass.hpp"

namespace swathe::render {
namespace {

constexpr int towers = 44;
constexpr int tiers = 3;
constexpr int tower_faces = 6;

}  // namespace

BackdropPass::BackdropPass(const Preset& preset)
    : sky_(gl::make_program("sky", preset.quality)),
      skyline_(gl::make_program("skyline", preset.quality)),
      barrier_(gl::make_program("barrier", preset.quality)),
      tower_indices_(gl::make_quad_indices(tower_faces)),
      tower_layout_(gl::make_vertex_array()) {
    glVertexArrayElementBuffer(tower_layout_, tower_indices_);
}

void BackdropPass::draw_distance(Device& device) const {
    glUseProgram(skyline_);
    device.draw_indexed(tower_layout_, 6 * tower_faces, towers * tiers);
    glUseProgram(sky_);
    device.draw_screen();
}

void BackdropPass::draw_barrier(Device& device) const {
    glUseProgram(barrier_);
    device.draw_quads(device.no_vertices, {.count = 4});
}

}  // namespace swathe::render
