#pragma once

#include "render/device.hpp"
#include "render/renderer.hpp"

namespace swathe::render {

// From the scene's light to the canvas: bloom, tone mapping, and stretching if the picture is smaller.
class FinishPass {
public:
    explicit FinishPass(const Preset& preset);

    void make_room(const Preset& preset, glm::ivec2 largest);
    // `size` is how much of the scene's texture is in use. It leaves the canvas bound.
    void draw(Device& device, GLuint scene, glm::ivec2 size, float pain, const Canvas& canvas) const;

private:
    void gather_bloom(Device& device, GLuint scene, glm::ivec2 size) const;

    gl::Program first_, down_, up_, tone_map_;
    std::vector<gl::Target> levels_;
    gl::Target unstretched_;
};

}  // namespace swathe::render
