#include "render/passes/weapon_pass.hpp"

#include "forge/tracked.hpp"
#include "mesh/simplify.hpp"

namespace swathe::render {
namespace {

using view::Particle;

constexpr std::size_t triangles_on_low = 4000;
constexpr glm::vec3 muzzle_light{0.3f, 0.8f, 1.0f};

// Lamps are simplified apart from the rest, or a thin one may be stretched over the plate beside it.
mesh::Mesh coarse_copy(const mesh::Model& model) {
    mesh::Mesh coarse;
    for (const bool lamps : {false, true}) {
        mesh::Mesh part{.vertices = model.mesh.vertices};
        std::ranges::copy_if(model.mesh.indices, std::back_inserter(part.indices), [&](std::uint32_t index) {
            return lamps == (model.materials[part.vertices[index].material].emissive != glm::vec3(0.0f));
        });
        part = mesh::simplified(part, triangles_on_low * (lamps ? 1 : 5) / 6);
        const auto first = static_cast<std::uint32_t>(coarse.vertices.size());
        std::ranges::transform(part.indices, std::back_inserter(coarse.indices),
                               [first](std::uint32_t index) { return first + index; });
        coarse.vertices.insert(coarse.vertices.end(), part.vertices.begin(), part.vertices.end());
    }
    return coarse;
}

// Through the sights it is small and dim, so as not to hide the target.
void add_muzzle_flash(std::vector<Particle>& particles, const Transform& muzzle,
                      const view::HandsPose& hands) {
    const glm::vec3 colour = muzzle_light * hands.flash * (1.0f - 0.6f * hands.sighted);
    const float size = (0.8f + 0.4f * hands.flash_turn) * (1.0f - 0.3f * hands.sighted);
    const auto add = [&](float ahead, float brightness, float radius, Particle::Shape shape) {
        particles.push_back({.position = muzzle.position + muzzle.forward() * ahead,
                             .life = 1.0f,
                             .colour = colour * brightness,
                             .size = radius * size,
                             .trail = hands.flash_turn,
                             .shape = shape});
    };
    add(0.03f, 12.0f, 0.15f, Particle::Shape::flash);
    add(0.16f, 4.0f, 0.1f, Particle::Shape::glow);
    add(0.34f, 2.5f, 0.07f, Particle::Shape::glow);
}

// A core that swells between the prongs, in a crackling halo.
void add_muzzle_plasma(std::vector<Particle>& particles, glm::vec3 muzzle, float energy, float crackle) {
    const auto add = [&](float brightness, float radius, Particle::Shape shape) {
        particles.push_back({.position = muzzle,
                             .life = 1.0f,
                             .colour = muzzle_light * brightness * energy,
                             .size = radius * (0.3f + 0.7f * energy),
                             .trail = crackle,
                             .shape = shape});
    };
    add(26.0f, 0.11f, Particle::Shape::glow);
    add(2.5f, 0.17f + 0.06f * crackle, Particle::Shape::flash);
}

// `seconds` are those of the recovery's clip. The last puff has gone before the vents shut.
void add_steam(std::vector<Particle>& particles, const std::array<Transform, 2>& vents, float seconds) {
    constexpr int puffs = 8;
    constexpr float life = 0.34f;
    for (const Transform& mouth : vents) {
        for (int puff = 0; puff < puffs; ++puff) {
            const auto order = static_cast<float>(puff);
            const float age = seconds - 0.1f - 0.04f * order;
            if (age < 0.0f || age > life) continue;
            particles.push_back(
                {.position = mouth.position,
                 .born = -age,
                 .velocity = mouth.forward() * 1.1f + mouth.right() * (0.16f * std::sin(2.4f * order)),
                 .life = life,
                 .colour = {0.5f, 0.75f, 1.0f},
                 .size = 0.035f + 0.004f * order,
                 .drag = 2.5f,
                 .shape = Particle::Shape::dust,
                 .quirk = 0.13f * order});
        }
    }
}

}  // namespace

WeaponPass::WeaponPass(const Preset& preset) : program_(gl::make_program("model", preset.quality, {"HELD"})) {
    emissions_.reserve(32);
    for (const auto& made : view::held_models) {
        const mesh::Model& model = made().model;
        const bool low = preset.quality == view::Quality::low;
        meshes_.emplace_back(low ? coarse_copy(model) : model.mesh, model.materials);
    }
}

view::View WeaponPass::view_for(const view::View& world) {
    const glm::vec2 size = world.upper_right - world.lower_left;
    return view::centred_view(world.eye, forge::held_field_of_view, size.x / size.y);
}

std::span<const Particle> WeaponPass::emissions(const Transform& eye, const view::HandsPose& hands,
                                                float time) {
    emissions_.clear();
    const Transform held = (hands.tracked ? hands.tracked->gun.pose : eye) * hands.joints.front();
    const Transform muzzle =
        hands.tracked ? hands.tracked->muzzle : held * Transform{view::model_of(hands.weapon).muzzle};
    if (hands.flash > 0.0f) add_muzzle_flash(emissions_, muzzle, hands);
    if (hands.weapon == game::WeaponKind::raygun) {
        if (hands.energy > 0.01f)
            add_muzzle_plasma(emissions_, muzzle.position, hands.energy, hands.flash_turn);
        std::array<Transform, 2> vents = forge::ray_gun_vents();
        for (Transform& vent : vents)
            vent = held * (hands.tracked ? forge::tracked_models().guns.back().place(vent) : vent);
        if (hands.playing.motion == forge::HandMotion::reload)
            add_steam(emissions_, vents, hands.playing.seconds);
    }
    if (hands.tracked) {
        for (Particle& particle : emissions_) {
            particle.size *= forge::TrackedGun::scale * hands.tracked->gun.armed;
            particle.velocity *= forge::TrackedGun::scale;
        }
    }
    // Each is caught at one moment of a life that starts afresh in every frame.
    for (Particle& particle : emissions_) particle.born += time;
    return emissions_;
}

void WeaponPass::draw(Device& device, const Transform& eye, const view::HandsPose& hands) const {
    const ModelInstance instance{
        .position = eye.position, .rotation = packed(eye.rotation), .lamps = hands.lamps};
    glUseProgram(program_);
    bind_joints(device, hands.joints);
    meshes_[static_cast<std::size_t>(hands.weapon)].draw(device,
                                                         device.stream.write(std::span(&instance, 1)));
}

}  // namespace swathe::render
