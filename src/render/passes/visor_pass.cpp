#include "render/passes/visor_pass.hpp"

namespace swathe::render {

VisorPass::VisorPass(const Preset&) {}

void VisorPass::draw(Device&, const OverlayPass&, const view::Visor&, const SceneTarget*, glm::ivec2) const {}

}  // namespace swathe::render
