#include "render/passes/weapon_pass.hpp"

namespace swathe::render {

WeaponPass::WeaponPass(const Preset& preset) : program_(gl::make_program("model", preset.quality)) {
    for (const auto& made : view::held_models)
        meshes_.emplace_back(made().model.mesh, made().model.materials);
}

view::View WeaponPass::view_for(const view::View& world) {
    const glm::vec2 size = world.upper_right - world.lower_left;
    return view::centred_view(world.eye, forge::held_field_of_view, size.x / size.y);
}

std::array<view::Particle, 3> WeaponPass::muzzle_flash(const Transform& eye, const view::HandsPose& hands,
                                                       float time) {
    using Shape = view::Particle::Shape;
    const Transform held = eye * hands.joints.front();
    const glm::vec3 muzzle = held.apply(view::model_of(hands.weapon).muzzle);
    const glm::vec3 colour = glm::vec3(0.3f, 0.8f, 1.0f) * hands.flash;
    const float size = 0.8f + 0.4f * hands.flash_turn;
    // Each is caught at one moment of a life that starts afresh in every frame.
    return {{{.position = muzzle + held.forward() * 0.03f,
              .born = time,
              .life = 1.0f,
              .colour = colour * 12.0f,
              .size = 0.15f * size,
              .trail = hands.flash_turn,
              .shape = Shape::flash},
             {.position = muzzle + held.forward() * 0.16f,
              .born = time,
              .life = 1.0f,
              .colour = colour * 4.0f,
              .size = 0.1f * size,
              .shape = Shape::glow},
             {.position = muzzle + held.forward() * 0.34f,
              .born = time,
              .life = 1.0f,
              .colour = colour * 2.5f,
              .size = 0.07f * size,
              .shape = Shape::glow}}};
}

// A swing is in no clip, so the shader's table of poses is this frame's one pose.
void WeaponPass::draw(Device& device, const Transform& eye, const view::HandsPose& hands) const {
    std::array<std::array<glm::vec4, 2>, std::tuple_size_v<view::HeldJoints>> table{};
    for (std::size_t joint = 0; joint < table.size(); ++joint)
        table[joint] = {packed(hands.joints[joint].rotation), glm::vec4(hands.joints[joint].position, 0.0f)};
    const ModelInstance instance{
        .position = eye.position, .rotation = packed(eye.rotation), .lamps = hands.lamps};
    glUseProgram(program_);
    glUniform1ui(0, static_cast<GLuint>(table.size()));
    device.stream.write(std::span<const std::array<glm::vec4, 2>>(table))
        .bind_as(GL_SHADER_STORAGE_BUFFER, 1);
    meshes_[static_cast<std::size_t>(hands.weapon)].draw(device,
                                                         device.stream.write(std::span(&instance, 1)));
}

}  // namespace swathe::render
