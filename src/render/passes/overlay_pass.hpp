#pragma once

#include "render/device.hpp"

namespace swathe::render {

// Flat drawing over the finished picture.
class OverlayPass {
public:
    OverlayPass(const Preset& preset, const Image& font);

    void draw(Device& device, const view::DrawList& list, glm::ivec2 size, float opacity = 1.0f) const;
    // Within view::hud_frame(), in the middle of the picture.
    void draw_hud(Device& device, const view::DrawList& list, glm::ivec2 size, float opacity) const;
    // With whichever variant of overlay.glsl is in use.
    void draw_quads(Device& device, const view::DrawList& list) const;

private:
    gl::Program program_;
    gl::Texture font_;
    gl::VertexArray layout_;
};

}  // namespace swathe::render
