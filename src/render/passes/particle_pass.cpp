#include "render/passes/particle_pass.hpp"

namespace swathe::render {

using view::Particle;

ParticlePass::ParticlePass(const Preset& preset)
    : program_(gl::make_program("particles", preset.quality)),
      layout_(gl::make_vertex_array({}, {{4, offsetof(Particle, position)},
                                         {4, offsetof(Particle, velocity)},
                                         {4, offsetof(Particle, colour)},
                                         {3, offsetof(Particle, gravity)},
                                         {1, offsetof(Particle, shape), GL_UNSIGNED_INT}})) {}

void ParticlePass::draw(Device& device, std::span<const Particle> particles, float time) {
    // Smoke goes first, so that it never dims a spark.
    for (const bool smoke : {true, false}) {
        for (const Particle& particle : particles) {
            if (time < particle.born + particle.life && (particle.shape == Particle::Shape::smoke) == smoke)
                alive_.items.push_back(particle);
        }
    }
    alive_.upload(device.stream);
    glUseProgram(program_);
    device.draw_quads(layout_, alive_.uploaded);
}

}  // namespace swathe::render
