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
      fence_(gl::make_program("barrier", preset.quality, {"FENCE"})),
      tower_indices_(gl::make_quad_indices(tower_faces)),
      tower_layout_(gl::make_vertex_array()),
      fence_layout_(gl::make_vertex_array(
          {}, {{3, offsetof(Triangle, a)}, {3, offsetof(Triangle, b)}, {3, offsetof(Triangle, c)}})) {
    glVertexArrayElementBuffer(tower_layout_, tower_indices_);
}

void BackdropPass::draw_distance(Device& device, bool with_towers) const {
    if (with_towers) {
        glUseProgram(skyline_);
        device.draw_indexed(tower_layout_, 6 * tower_faces, towers * tiers);
    }
    glUseProgram(sky_);
    device.draw_screen();
}

void BackdropPass::draw_barrier(Device& device) const {
    glUseProgram(barrier_);
    device.draw_quads(device.no_vertices, {.count = 4});
}

void BackdropPass::draw_fence(Device& device, std::span<const Triangle> fence, glm::vec3 eye) {
    constexpr float reach = 7.0f;  // m, as in barrier.glsl
    for (const Triangle& face : fence) {
        if (face.bounds().grown(reach).contains(eye) &&
            std::abs(glm::dot(eye - face.a, face.normal())) < reach)
            near_fence_.items.push_back(face);
    }
    if (near_fence_.items.empty()) return;
    near_fence_.upload(device.stream);
    glUseProgram(fence_);
    device.draw_quads(fence_layout_, near_fence_.uploaded);
}

}  // namespace swathe::render
