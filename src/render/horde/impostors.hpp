#pragma once

#include "render/horde/troupe.hpp"

namespace swathe::render {

// Pictures of each kind from 16 sides and 4 heights, in 8 phases of its run and standing. They hold paint,
// normal and glow, and are lit as they are drawn.
class Impostors {
public:
    // Bakes them.
    Impostors(Device& device, const Troupe& troupe, const Coat& coat);

    void draw(Device& device, const Slice& figures, const Slice& commands) const;

private:
    void bake(Device& device, const Troupe& troupe, const Coat& coat, std::span<const glm::vec3> lamps) const;

    gl::Program program_;
    gl::Texture paint_, relief_;
    gl::Buffer outlines_, indices_;
    gl::VertexArray layout_;
};

}  // namespace swathe::render
