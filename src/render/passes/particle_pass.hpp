#pragma once

#include "render/device.hpp"

namespace swathe::render {

class ParticlePass {
public:
    explicit ParticlePass(const Preset& preset);

    // Draws those that are alive at `time`.
    void draw(Device& device, std::span<const view::Particle> particles, float time);

private:
    gl::Program program_;
    gl::VertexArray layout_;
    Batch<view::Particle> alive_;
};

}  // namespace swathe::render
