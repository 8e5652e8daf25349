#pragma once

#include "render/device.hpp"

namespace swathe::render {

// What surrounds a level: the barrier, the far towers and the sky.
class BackdropPass {
public:
    explicit BackdropPass(const Preset& preset);

    // After everything solid, since most of it is hidden.
    void draw_distance(Device& device, bool with_towers) const;
    void draw_barrier(Device& device) const;
    // The same, on the faces of a fence that are near the eye.
    void draw_fence(Device& device, std::span<const Triangle> fence, glm::vec3 eye);

private:
    gl::Program sky_, skyline_, barrier_, fence_;
    gl::Buffer tower_indices_;
    gl::VertexArray tower_layout_, fence_layout_;
    Batch<Triangle> near_fence_;
};

}  // namespace swathe::render
