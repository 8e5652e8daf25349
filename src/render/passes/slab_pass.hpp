#pragma once

#include "level/level.hpp"
#include "render/device.hpp"

namespace swathe::render {

// A stage's slabs or the arena's fixtures, in one instanced draw.
class SlabPass {
public:
    explicit SlabPass(const Preset& preset);

    // The arena's fixtures are gathered again only if its blocks have moved.
    void prepare(Device& device, const level::Level& level, bool moved, float lag);
    void draw_shadow(Device& device) const { draw(device, shadow_); }
    void draw(Device& device) const { draw(device, lit_); }

private:
    void draw(Device& device, GLuint program) const;

    gl::Program lit_, shadow_;
    gl::Buffer indices_;
    gl::VertexArray layout_;
    std::vector<level::Slab> fixtures_;
    Slice uploaded_;
};

}  // namespace swathe::render
