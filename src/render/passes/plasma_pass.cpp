#include "render/passes/plasma_pass.hpp"

#include "render/frame_uniforms.hpp"

namespace swathe::render {
namespace {

// The uniforms of beam.glsl.
struct PlasmaRay {
    glm::vec3 from, to;
    float age;       // s
    float girth;     // 1 for the beam
    float spent;     // the share of a bolt's life that is over
    float end_glow;  // from 0 to 1
};

void draw_ray(Device& device, const PlasmaRay& ray) {
    constexpr int flares = 2;
    const bool low = device.preset.quality == view::Quality::low;
    const int links = low ? 48 : 128;
    const int strands = low ? 3 : 4;
    glUniform3fv(0, 1, &ray.from.x);
    glUniform3fv(1, 1, &ray.to.x);
    glUniform4f(2, ray.age, ray.girth, ray.spent, ray.end_glow);
    glUniform1i(3, links);
    glUniform1f(4, 1.0f);
    device.draw_quads(device.no_vertices, {.count = flares + links * strands});

    // It goes through bodies, so it shows faintly through them too, or a pack would swallow it whole.
    glUniform1f(4, 0.6f);
    SceneTarget::draw_behind(Layer::bodies,
                             [&] { device.draw_quads(device.no_vertices, {.count = flares + links}); });
}

}  // namespace

PlasmaPass::PlasmaPass(const Preset& preset)
    : ray_(gl::make_program("beam", preset.quality)),
      sphere_(gl::make_program("blast", preset.quality, {SceneTarget::variant_for(preset.samples)})) {}

void PlasmaPass::draw_spheres(Device& device, const Scene& scene, const Sight& sight,
                              const SceneTarget& target) const {
    bool copied = false;
    for (const view::Blast& blast : scene.blasts) {
        const float radius = blast.radius(scene.time);
        const float progress = blast.progress(scene.time);
        if (radius <= 0.0f || progress >= 1.0f || !sight.sees(blast.centre, 1.15f * radius)) continue;
        if (!std::exchange(copied, true)) {
            glBindTextureUnit(source_unit, target.copy_light());
            target.bind_depth();
        }
        // The sight has one eye for all of a frame's views, so both of a headset's see the same holes.
        const glm::mat3 plane = blast.facing(sight.eye().position);
        glUseProgram(sphere_);
        glUniform4f(0, blast.centre.x, blast.centre.y, blast.centre.z, radius);
        glUniform2f(1, progress, glm::fract(blast.born * 0.37f));
        glUniformMatrix3fv(2, 1, GL_FALSE, &plane[0].x);
        device.draw_quads(device.no_vertices, {.count = 1});
    }
}

void PlasmaPass::draw_rays(Device& device, const Scene& scene) const {
    glUseProgram(ray_);
    if (const std::optional<view::Beam>& beam = scene.beam)
        draw_ray(device, {beam->from, beam->to, beam->age, 1.0f, 0.0f, beam->normal ? 1.0f : 0.0f});
    for (const view::Blast& blast : scene.blasts) {
        const float age = scene.time - blast.born;
        if (age >= 0.0f && age < view::Blast::bolt_seconds)
            draw_ray(device, {blast.muzzle, blast.centre, age, 2.6f, age / view::Blast::bolt_seconds, 1.0f});
    }
}

}  // namespace swathe::render
