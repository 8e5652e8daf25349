#pragma once

#include "render/device.hpp"

namespace swathe::render {

// From the scene's light to the screen: bloom, then tone mapping.
class FinishPass {
public:
    explicit FinishPass(const Preset& preset);

    void resize(const Preset& preset, glm::ivec2 scene_size);
    void gather_bloom(Device& device, GLuint scene) const;
    // Into whatever is bound.
    void tone_map(Device& device, GLuint scene, float pain) const;

private:
    gl::Program first_, down_, up_, tone_map_;
    std::vector<gl::Target> levels_;
};

}  // namespace swathe::render
