#include "render/passes/threat_pass.hpp"

namespace swathe::render {
namespace {

constexpr GLuint threats_binding = 1;
static_assert(sizeof(view::Zone) == 48 && sizeof(view::Orb) == 48);

}  // namespace

ThreatPass::ThreatPass(const Preset& preset)
    : zones_(gl::make_program("zones", preset.quality, {SceneTarget::variant_for(preset.samples)})),
      orbs_(gl::make_program("orbs", preset.quality)) {}

void ThreatPass::draw(Device& device, const Scene& scene, const SceneTarget& target) {
    const view::Threats& threats = scene.effects.threats();
    if (!warm_ || !threats.zones().empty()) target.bind_depth();
    // Drivers finish compiling a program at its first draw, which should not be the first attack.
    if (!std::exchange(warm_, true)) {
        draw_zones(device, std::array{view::Zone{.seconds = 1.0f}});
        draw_orbs(device, std::array{view::Orb{}}, 0.0f);
    }
    if (!threats.zones().empty()) draw_zones(device, threats.zones());
    if (!threats.orbs().empty()) draw_orbs(device, threats.orbs(), scene.lag);
}

void ThreatPass::draw_zones(Device& device, std::span<const view::Zone> zones) const {
    const int fence_panels = device.preset.quality == view::Quality::low ? 32 : 64;
    const auto quads = static_cast<GLsizei>(zones.size()) * (1 + fence_panels);
    glUseProgram(zones_);
    device.stream.write(zones).bind_as(GL_SHADER_STORAGE_BUFFER, threats_binding);
    glUniform1i(0, fence_panels);
    glUniform2f(1, 1.0f, 1.0f);
    const auto draw_all = [&] { device.draw_quads(device.no_vertices, {.count = quads}); };
    draw_all();
    glUniform2f(1, 0.55f, 0.5f);
    SceneTarget::draw_behind(Layer::bodies, draw_all);
    // A ring is level, so a ramp may bury part of it.
    glUniform2f(1, 0.0f, 0.2f);
    SceneTarget::draw_behind(Layer::level, draw_all);
}

void ThreatPass::draw_orbs(Device& device, std::span<const view::Orb> orbs, float lag) const {
    const auto quads = static_cast<GLsizei>(2 * orbs.size());
    glUseProgram(orbs_);
    device.stream.write(orbs).bind_as(GL_SHADER_STORAGE_BUFFER, threats_binding);
    glUniform1f(0, lag);
    glUniform1f(1, 1.0f);
    const auto draw_all = [&] { device.draw_quads(device.no_vertices, {.count = quads}); };
    draw_all();
    glUniform1f(1, 0.7f);
    SceneTarget::draw_behind(Layer::bodies, draw_all);
}

}  // namespace swathe::render
