#pragma once

#include "render/device.hpp"
#include "render/particle_pool.hpp"

namespace swathe::render {

class ParticlePass {
public:
    explicit ParticlePass(const Preset& preset);

    // Once a frame, for all its views. `aim` is the player's.
    void prepare(Device& device, const view::Effects& effects, const Transform& aim, float time);
    // The GPU alone knows how many there are, so the tally gets none of their triangles.
    void draw(Device& device) const;
    // A few that are made afresh for each frame, such as a muzzle's flash.
    void draw(Device& device, std::span<const view::Particle> particles) const;

private:
    void bind(bool pooled) const;

    ParticlePool pool_;
    gl::Program program_;
    gl::Buffer indices_;
    gl::VertexArray quads_ = gl::make_vertex_array();
};

}  // namespace swathe::render
