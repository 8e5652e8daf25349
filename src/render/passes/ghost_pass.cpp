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

    std::array<std::array<glm::vec4, 2>, forge::Runner::joint_count> table{};
    for (std::size_t joint = 0; joint < table.size(); ++joint)
        table[joint] = {packed(ghost.joints[joint].rotation), glm::vec4(ghost.joints[joint].position, 0.0f)};
    device.stream.write(std::span<const std::array<glm::vec4, 2>>(table))
        .bind_as(GL_SHADER_STORAGE_BUFFER, 1);
    const ModelInstance instance{.position = ghost.middle, .lamps = ghost.presence};
    const Slice instances = device.stream.write(std::span(&instance, 1));
    const auto draw_figure = [&](float strength) {
        glUniform1f(1, strength);
        body_.draw(device, instances);
        (ghost.weapon == game::WeaponKind::blade ? blade_ : gun_).draw(device, instances);
    };
    glUseProgram(figure_);
    glEnable(GL_CULL_FACE);
    // Faintly where the level hides it. Then its depth alone, so that only its nearest surface shows.
    SceneTarget::draw_on(Layer::level);
    glDepthFunc(GL_LESS);
    draw_figure(0.12f);
    SceneTarget::draw_on(std::nullopt);
    glDepthFunc(GL_GEQUAL);
    glDepthMask(GL_TRUE);
    draw_figure(0.0f);
    glDepthMask(GL_FALSE);
    draw_figure(1.0f);
    glDisable(GL_CULL_FACE);
}

}  // namespace swathe::render
