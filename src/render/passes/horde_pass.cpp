#include "render/passes/horde_pass.hpp"

namespace swathe::render {
namespace {

constexpr float body_radius = 1.7f;    // m, round its middle in any pose
constexpr float shadow_length = 4.0f;  // m

// The turn about Y that takes +Z to the heading.
glm::vec4 facing(glm::vec3 heading) {
    const glm::vec2 half =
        heading.z > -0.9999f ? glm::normalize(glm::vec2(heading.x, 1.0f + heading.z)) : glm::vec2(1.0f, 0.0f);
    return {0.0f, half.x, 0.0f, half.y};
}

// How brightly its lamps burn and how hot its plates are: the warning of a blow, and the sign of a hit.
glm::vec2 heat_of(game::EnemyState state, float seconds) {
    switch (state) {
        case game::EnemyState::spawn: return {1.5f, 3.0f * square(saturate(1.0f - seconds / 0.8f))};
        case game::EnemyState::wind_up:
            return {1.0f + 6.0f * std::min(seconds, 0.5f), 0.9f * std::min(seconds, 0.5f)};
        case game::EnemyState::strike:
            return glm::mix(glm::vec2(4.0f, 0.45f), {1.0f, 0.0f}, saturate(seconds * 3.0f));
        case game::EnemyState::stagger: return {1.0f, 2.0f * square(saturate(1.0f - seconds * 4.0f))};
        case game::EnemyState::die: return {2.0f, 4.0f * seconds};
        case game::EnemyState::chase: break;
    }
    return {1.0f, 0.0f};
}

}  // namespace

HordePass::HordePass(const Preset& preset)
    : species_(game::husks()),
      poses_(species_.poses),
      near_(gl::make_program("model", preset.quality)),
      far_(gl::make_program("model", preset.quality, {"FAR"})),
      capsules_(gl::make_program("capsules", preset.quality)),
      glow_(gl::make_program("embers", preset.quality)),
      ground_(gl::make_program("embers", preset.quality, {"GROUND"})),
      ember_layout_(gl::make_vertex_array({}, {{4, offsetof(Ember, position)}, {1, offsetof(Ember, feet)}})),
      limb_layout_(gl::make_vertex_array({}, {{4, offsetof(Limb, a)}, {3, offsetof(Limb, b)}})) {
    for (const mesh::Mesh& lod : species_.body.lods) meshes_.emplace_back(lod, species_.body.model.materials);
}

void HordePass::prepare(Device& device, const game::Horde& horde, const Sight& sight, const Bounds& lit_floor,
                        float lag) {
    const crowd::Agents& agents = horde.crowd().agents();
    const mesh::Character& body = species_.body;
    const std::array<float, lods>& least_pixels = device.preset.lod_pixels;
    for (std::size_t row = 0; row < agents.count; ++row) {
        const glm::vec3 middle = agents.position(row) + up * (0.5f * body.height);
        if (!sight.sees(middle, body_radius + shadow_length)) continue;
        const float pixels = sight.pixels(middle, body.height);
        const auto lod = static_cast<std::size_t>(
            std::ranges::count_if(least_pixels, [pixels](float least) { return pixels < least; }));
        const game::Stance stance = horde.stance(row, lag);
        const glm::vec2 heat = heat_of(horde[agents.id[row]].state, stance.seconds);
        const Ember ember{stance.place(species_.poses.pose(stance.frame)[body.ember_joint].apply(body.ember)),
                          heat.x, stance.position.y};
        if (lit_floor.contains(middle)) floor_lights_.items.push_back(ember);
        for (const mesh::BoneCapsule& bone :
             lod < detailed_lods ? body.capsules : std::span<const mesh::BoneCapsule>()) {
            const Capsule limb = species_.capsule(bone, stance);
            limbs_.items.push_back({limb.a, limb.radius, limb.b});
        }
        if (!sight.sees(middle, body_radius)) continue;
        if (lod > 0) embers_.items.push_back(ember);
        if (lod == lods) continue;
        bodies_[lod].items.push_back({stance.position,
                                      stance.scale,
                                      facing(stance.heading),
                                      {stance.frame, stance.left_frame, stance.fade},
                                      heat.x,
                                      heat.y});
    }
    // Near ones first, so that they hide the rest before it is shaded.
    const auto distance = [eye = sight.eye().position](const ModelInstance& instance) {
        return length_squared(instance.position - eye);
    };
    for (std::size_t lod = 0; lod < lods; ++lod) {
        if (lod < lods - 1) std::ranges::sort(bodies_[lod].items, {}, distance);
        bodies_[lod].upload(device.stream);
    }
    embers_.upload(device.stream);
    floor_lights_.upload(device.stream);
    limbs_.upload(device.stream);
}

void HordePass::draw_shadows(Device& device) const {
    glUseProgram(capsules_);
    device.draw_quads(limb_layout_, limbs_.uploaded);
}

void HordePass::draw_ground_map(Device& device) const {
    glUseProgram(ground_);
    device.draw_quads(ember_layout_, floor_lights_.uploaded);
}

void HordePass::draw_bodies(Device& device) const {
    for (std::size_t lod = 0; lod < lods; ++lod) {
        poses_.use_with(lod < detailed_lods ? near_ : far_);
        meshes_[lod].draw(device, bodies_[lod].uploaded);
    }
}

void HordePass::draw_embers(Device& device) const {
    glUseProgram(glow_);
    device.draw_quads(ember_layout_, embers_.uploaded);
}

}  // namespace swathe::render
