#include "render/passes/tracked_pass.hpp"

#include "forge/tracked.hpp"
#include "view/palette.hpp"

namespace swathe::render {
namespace {

GpuMesh upload_tracked(const mesh::Mesh& mesh) {
    return {mesh, forge::tracked_models().materials};
}

// A weapon forms outward from the fist, and `extent` is how many metres of it there are. What is lost goes
// dark.
void draw_held(Device& device, const GpuMesh& mesh, const view::Fist& fist, float extent,
               float lamps = 1.0f) {
    if (extent <= 0.0f) return;
    const ModelInstance instance{.position = fist.pose.position,
                                 .rotation = packed(fist.pose.rotation),
                                 .lamps = fist.lost ? 0.03f : lamps,
                                 .soot = fist.lost ? 0.7f : 0.0f};
    glUniform1f(3, extent);
    mesh.draw(device, device.stream.write(std::span(&instance, 1)));
}

float lit_length(const view::TrackedPose& pose) {
    return pose.blade.lost ? 0.0f : pose.blade_length * pose.blade.armed;
}

}  // namespace

TrackedPass::TrackedPass(const Preset& preset)
    : solid_(gl::make_program("model", preset.quality, {"HELD"})),
      blade_(gl::make_program("light_blade", preset.quality)),
      laser_(gl::make_program("laser", preset.quality)),
      left_fist_(upload_tracked(forge::tracked_models().left_fist)),
      right_fist_(upload_tracked(forge::tracked_models().right_fist)),
      yoke_(upload_tracked(forge::tracked_models().yoke)),
      sword_(upload_tracked(forge::tracked_models().sword)) {
    for (const forge::TrackedGun& gun : forge::tracked_models().guns)
        guns_.push_back(upload_tracked(gun.mesh));
}

view::Light TrackedPass::light_of(const view::TrackedPose& pose) {
    const glm::vec3 blade = pose.blade.pose.forward() * lit_length(pose);
    return {.position = pose.blade.pose.position + 0.35f * blade,
            .radius = 0.6f,
            .span = 0.6f * blade,
            .priority = 8.0f,
            .colour = view::palette::energy * (glm::length(blade) * (0.12f + 0.6f * pose.keenness))};
}

void TrackedPass::draw_solids(Device& device, const view::HandsPose& hands) const {
    constexpr float whole = 1.0f;  // m, beyond the end of a fist
    const view::TrackedPose& pose = *hands.tracked;
    const float gun_length = 1.15f * forge::TrackedGun::length * pose.gun.armed;
    view::Fist on_the_sword = pose.blade;
    on_the_sword.pose = pose.blade.pose * forge::fist_on_the_sword();
    glUseProgram(solid_);
    glEnable(GL_CLIP_DISTANCE0);
    bind_joints(device, view::HeldJoints{});
    draw_held(device, mesh_of(pose.gun), pose.gun, whole);
    draw_held(device, mesh_of(pose.blade), on_the_sword, whole);
    draw_held(device, yoke_, pose.gun, gun_length);
    draw_held(device, sword_, pose.blade, 0.92f * pose.blade_length * pose.blade.armed, 1.0f + pose.keenness);
    bind_joints(device, hands.joints);
    draw_held(device, guns_[static_cast<std::size_t>(hands.weapon)], pose.gun, gun_length * pose.gun_out,
              hands.lamps);
    glDisable(GL_CLIP_DISTANCE0);
}

void TrackedPass::draw_light(Device& device, const view::TrackedPose& pose, bool with_laser) const {
    const auto aim = [](GLuint program, const Transform& from, float length) {
        const glm::vec4 rotation = packed(from.rotation);
        glUseProgram(program);
        glUniform4f(0, from.position.x, from.position.y, from.position.z, length);
        glUniform4fv(1, 1, &rotation.x);
    };
    if (lit_length(pose) > 0.0f) {
        aim(blade_, pose.blade.pose, lit_length(pose));
        glUniform2f(2, pose.keenness, forge::TrackedModels::steel_length);
        device.draw_quads(device.no_vertices, {.count = 2});
    }
    if (with_laser && pose.laser > 0.0f) {
        aim(laser_, pose.muzzle, pose.laser);
        device.draw_quads(device.no_vertices, {.count = pose.laser_lands ? 2 : 1});
    }
}

}  // namespace swathe::render
