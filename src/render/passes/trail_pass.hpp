#pragma once

#include "render/device.hpp"

namespace swathe::render {

// The blade's ribbons of light, and the veil that focus draws round the picture.
class TrailPass {
public:
    explicit TrailPass(const Preset& preset);

    void draw(Device& device, std::span<const view::RibbonPiece> ribbons, float focus) const;

private:
    gl::Program ribbon_, veil_;
    gl::VertexArray layout_;
};

}  // namespace swathe::render
