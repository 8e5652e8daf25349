#pragma once

#include "render/device.hpp"

namespace swathe::render {

// The overlay's lines in the world, which whatever is solid hides.
class WirePass {
public:
    void draw(Device& device, std::span<const view::Wire> wires);

private:
    // Made on first use, since most runs have none.
    gl::Program program_;
    gl::VertexArray layout_;
};

}  // namespace swathe::render
