#include "ui/hud/recolour.hpp"

#include "ui/painter.hpp"
#include "view/signals.hpp"

namespace swathe::ui {

void recolour(std::span<view::Quad> quads, view::Palette palette) {
    if (palette == view::Palette::standard) return;
    const view::Signals& signals = view::signals_of(palette);
    const auto replace = [&signals](glm::vec4& colour) {
        const glm::vec3 usual(colour);
        if (usual == glm::vec3(colours::energy)) colour = {signals.energy, colour.a};
        if (usual == glm::vec3(colours::danger)) colour = {signals.danger, colour.a};
        if (usual == glm::vec3(colours::climbable)) colour = {signals.climbable, colour.a};
    };
    for (view::Quad& quad : quads) {
        replace(quad.colour);
        replace(quad.finish.far_colour);
    }
}

}  // namespace swathe::ui
