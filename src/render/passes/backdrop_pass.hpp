#pragma once

#include "render/device.hpp"

namespace swathe::render {

// What surrounds the arena: the barrier, the far towers and the sky.
class BackdropPass {
public:
    explicit BackdropPass(const Preset& preset);

    // After everything solid, since most of it is hidden.
    void draw_distance(Device& device) const;
    void draw_barrier(Device& device) const;

private:
    gl::Program sky_, skyline_, barrier_;
    gl::Buffer tower_indices_;
    gl::VertexArray tower_layout_;
};

}  // namespace swathe::render
