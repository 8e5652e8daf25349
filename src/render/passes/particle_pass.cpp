#include "render/passes/particle_pass.hpp"

namespace swathe::render {

ParticlePass::ParticlePass(const Preset& preset)
    : pool_(preset),
      program_(gl::make_program("particles", preset.quality)),
      indices_(gl::make_quad_indices(static_cast<int>(preset.most_particles))) {
    glVertexArrayElementBuffer(quads_, indices_);
}

void ParticlePass::prepare(Device& device, const view::Effects& effects, const Transform& aim, float time) {
    pool_.advance(device.stream, effects.bursts(), time);
    const auto [position, rotation] = effects.muzzle(aim);
    glProgramUniform3f(program_, 1, position.x, position.y, position.z);
    glProgramUniform4f(program_, 2, rotation.x, rotation.y, rotation.z, rotation.w);
}

void ParticlePass::bind(bool pooled) const {
    glUseProgram(program_);
    glUniform1i(0, pooled ? 1 : 0);
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, ParticlePool::places_binding, pool_.places());
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, ParticlePool::living_binding, pool_.living());
}

void ParticlePass::draw(Device& device) const {
    if (pool_.empty()) return;
    bind(true);
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, ParticlePool::particles_binding, pool_.particles());
    glBindVertexArray(quads_);
    glBindBuffer(GL_DRAW_INDIRECT_BUFFER, pool_.command());
    glDrawElementsIndirect(GL_TRIANGLES, GL_UNSIGNED_INT, nullptr);
    device.count(0);
}

void ParticlePass::draw(Device& device, std::span<const view::Particle> particles) const {
    if (particles.empty()) return;
    bind(false);
    device.stream.write(particles).bind_as(GL_SHADER_STORAGE_BUFFER, ParticlePool::particles_binding);
    device.draw_indexed(quads_, static_cast<GLsizei>(6 * particles.size()), 1);
}

}  // namespace swathe::render
