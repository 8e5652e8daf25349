#include "render/passes/horde_pass.hpp"

#include "game/game.hpp"

namespace swathe::render {
namespace {

// The turn about Y that takes +Z to the heading.
glm::vec4 facing(glm::vec3 heading) {
    const glm::vec2 half =
        heading.z > -0.9999f ? glm::normalize(glm::vec2(heading.x, 1.0f + heading.z)) : glm::vec2(1.0f, 0.0f);
    return {0.0f, half.x, 0.0f, half.y};
}

}  // namespace

glm::vec2 HordePass::heat_of(game::EnemyState state, float seconds) {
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

HordePass::HordePass(const Preset& preset, game::EnemyKind kind, const game::Species& species)
    : kind_(kind),
      species_(species),
      coat_(preset, species.body.model),
      poses_(species_.poses),
      near_(coat_.make_program("model")),
      far_(coat_.make_program("model", "FAR")),
      glow_(gl::make_program("embers", preset.quality)),
      ember_layout_(Ember::make_layout()) {
    for (const mesh::Mesh& lod : species_.body.lods)
        meshes_.emplace_back(lod, species_.body.model.materials, coat_.maps());
}

void HordePass::prepare(Device& device, const Scene& scene, const Sight& sight, ShadePass& shade) {
    const game::Horde& horde = scene.game.horde();
    const crowd::Agents& agents = horde.crowd().agents();
    const mesh::Character& body = species_.body;
    const float body_radius = species_.reach * (1.0f + scene.game.setup().tuning.husk.size_variation);
    for (std::size_t row = 0; row < agents.count; ++row) {
        if (agents.id[row] == crowd::no_agent || horde[agents.id[row]].kind != kind_) continue;
        const glm::vec3 middle = agents.position(row) + species_.middle();
        if (!sight.sees(middle, body_radius + ShadePass::shadow_length)) continue;
        const std::size_t lod = device.preset.lod_for(sight.pixels(middle, body.height));
        const game::Enemy& enemy = horde[agents.id[row]];
        const game::Stance stance = horde.stance(row, scene.lag);
        const glm::vec2 heat = heat_of(enemy.state, stance.seconds);
        const Ember ember{stance.place(species_.poses.pose(stance.frame)[body.ember_joint].apply(body.ember)),
                          heat.x, stance.position.y};
        shade.add_floor_light(ember);
        const bool whole = enemy.lost_limbs == 0 || !scene.debris.worn_by(agents.id[row]);
        if (whole && lod < ShadePass::lods_with_shadows) {
            for (const mesh::BoneCapsule& bone : body.capsules)
                shade.add_shadow(species_.capsule(bone, stance));
        }
        if (!sight.sees(middle, body_radius)) continue;
        if (lod > 0) embers_.items.push_back(ember);
        if (lod == lods || !whole) continue;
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
}

void HordePass::draw_bodies(Device& device) const {
    coat_.bind();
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
