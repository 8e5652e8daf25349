#include "render/passes/ghost_pass.hpp"

#include "render/scene_target.hpp"
#include "view/ghost.hpp"

namespace swathe::render {

GhostPass::GhostPass(const Preset& preset)
    : figure_(gl::make_program("ghost", preset.quality)),
      trail_(gl::make_program("ghost_trail", preset.quality)),
      body_(forge::runner().model.mesh, forge::runner().model.materials),
      gun_(forge::runner().gun, forge::runner().model.materials),
      blade_(forge::runner().blade, forge::runner().model.materials),
      streaks_(gl::make_vertex_array({}, {{4, offsetof(view::Streak, from)},
                                          {4, offsetof(view::Streak, to)},
                                          {3, offsetof(view::Streak, from_way)},
                                          {3, offsetof(view::Streak, to_way)}})) {}

void GhostPass::draw(Device& device, const view::GhostFigure& ghost) const {
    if (!ghost.trail.empty()) {
        glUseProgram(trail_);
        device.draw_quads(streaks_, device.stream.write(ghost.trail));
    }
    if (ghost.presence <= 0.0f) return;

    const ModelInstance instance{.position = ghost.middle, .lamps = ghost.presence};
    const Slice instances = device.stream.write(std::span(&instance, 1));
    const auto draw_figure = [&](float strength) {
        glUniform1f(1, strength);
        body_.draw(device, instances);
        (ghost.weapon == game::WeaponKind::blade ? blade_ : gun_).draw(device, instances);
    };
    glUseProgram(figure_);
    bind_joints(device, ghost.joints);
    glEnable(GL_CULL_FACE);
    // Faintly where the level hides it. Then its depth alone, so that only its nearest surface shows.
    SceneTarget::draw_behind(Layer::level, [&] { draw_figure(0.12f); });
    glDepthMask(GL_TRUE);
    draw_figure(0.0f);
    glDepthMask(GL_FALSE);
    draw_figure(1.0f);
    glDisable(GL_CULL_FACE);
}

}  // namespace swathe::render
