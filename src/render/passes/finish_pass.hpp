#pragma once

#include "render/pyramid.hpp"
#include "render/renderer.hpp"

namespace swathe::render {

// From the scene's light to the canvas: bloom, tone mapping, the menus' veil, and stretching if the picture
// is smaller.
class FinishPass {
public:
    explicit FinishPass(const Preset& preset);

    void make_room(const Preset& preset, glm::ivec2 largest);
    // It leaves the canvas bound.
    void draw(Device& device, Pyramid::Part light, const Scene& scene, const Canvas& canvas) const;

private:
    void draw_veil(Device& device, glm::ivec2 size, float veil) const;

    Pyramid pyramid_;
    gl::Program tone_map_, veil_;
    gl::Target unstretched_;
};

}  // namespace swathe::render
