#pragma once

#include "render/gpu_model.hpp"

namespace swathe::render {

// A replay's runner, as a hologram, and its trail of light.
class GhostPass {
public:
    explicit GhostPass(const Preset& preset);

    // Among light and smoke, and after all that should show through it, since it leaves its depth.
    void draw(Device& device, const view::GhostFigure& ghost) const;

private:
    gl::Program figure_, trail_;
    GpuMesh body_, gun_, blade_;
    gl::VertexArray streaks_;
};

}  // namespace swathe::render
