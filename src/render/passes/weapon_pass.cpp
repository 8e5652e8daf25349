#include "render/passes/weapon_pass.hpp"

#include "forge/rifle.hpp"

namespace swathe::render {

WeaponPass::WeaponPass(const Preset& preset)
    : program_(gl::make_program("model", preset.quality)),
      mesh_(forge::rifle().model.mesh, forge::rifle().model.materials),
      baked_(forge::rifle().model),
      poses_(baked_) {}

view::View WeaponPass::view_for(const view::View& world) {
    const glm::vec2 size = world.upper_right - world.lower_left;
    return view::centred_view(world.eye, forge::rifle().field_of_view, size.x / size.y);
}

std::array<view::Particle, 3> WeaponPass::muzzle_flash(const Transform& eye, const view::HandsPose& hands,
                                                       float time) {
    using Shape = view::Particle::Shape;
    const Transform held = eye * hands.offset;
    const glm::vec3 muzzle = held.apply(forge::rifle().muzzle);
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

void WeaponPass::draw(Device& device, const Transform& eye, const view::HandsPose& hands) const {
    const Transform held = eye * hands.offset;
    const ModelInstance instance{.position = held.position,
                                 .rotation = packed(held.rotation),
                                 .frames = {baked_.frame_at(hands.clip, hands.seconds),
                                            baked_.frame_at(hands.left_clip, hands.left_seconds), hands.fade},
                                 .lamps = 1.0f + hands.heat + hands.flash};
    poses_.use_with(program_);
    mesh_.draw(device, device.stream.write(std::span(&instance, 1)));
}

}  // namespace swathe::render
