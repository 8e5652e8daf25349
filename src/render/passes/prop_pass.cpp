#include "render/passes/prop_pass.hpp"

#include "game/game.hpp"

namespace swathe::render {

PropPass::Kind::Kind(const forge::Prop& prop)
    : radius(prop.radius),
      lods{GpuMesh(prop.lods[0], prop.materials), GpuMesh(prop.lods[1], prop.materials)} {
    for (Batch<ModelInstance>& batch : copies)
        batch.items.reserve(std::max(game::Pickups::capacity, debris::Casings::capacity));
}

void PropPass::Kind::add(const PropLook& look, const Sight& sight) {
    constexpr float detail_pixels = 30.0f;
    const float reach = radius * look.scale * (1.0f + glm::length(look.stretch));
    const float pixels = sight.pixels(look.pose.position, 2.0f * radius);
    if (pixels < 1.0f || !sight.sees(look.pose.position, reach)) return;
    // A rigid model has no frames, so props.glsl reads its stretch from their place.
    copies[pixels >= detail_pixels ? 0 : 1].items.push_back({.position = look.pose.position,
                                                             .scale = look.scale,
                                                             .rotation = packed(look.pose.rotation),
                                                             .frames = look.stretch,
                                                             .lamps = look.lamps});
}

PropPass::PropPass(const Preset& preset)
    : program_(gl::make_program("props", preset.quality)),
      halo_program_(gl::make_program("halos", preset.quality)),
      halo_layout_(gl::make_vertex_array({}, {{4, offsetof(Halo, centre)}, {3, offsetof(Halo, colour)}})),
      casing_(forge::make_casing()),
      cell_(forge::make_ammunition_cell()),
      kit_(forge::make_repair_kit()) {
    halos_.items.reserve(game::Pickups::capacity);
}

void PropPass::prepare(Device& device, const Scene& scene, const Sight& sight) {
    constexpr float halo_reach = 3.0f;  // m, to the top of its shaft
    const float step = scene.game.last_step();
    for (const debris::Casing& casing : scene.debris.casings().all()) {
        if (casing.phase == debris::Casing::Phase::lost) continue;
        PropLook look = look_of(casing, scene.lag, step);
        // It is made large enough to be seen on the floor, and the sights magnify it but not the gun. In VR
        // it is life size.
        if (scene.game.setup().vr)
            look.scale *= 0.5f;
        else if (scene.hands)
            look.scale *=
                1.0f - 0.5f * scene.hands->sighted *
                           saturate(1.5f - glm::distance(look.pose.position, sight.eye().position) / 2.0f);
        casing_.add(look, sight);
    }
    const std::span<const game::Pickup> pickups = scene.game.pickups().all();
    for (std::size_t slot = 0; slot < pickups.size(); ++slot) {
        if (pickups[slot].gone()) continue;
        PropLook look = look_of(pickups[slot], slot, scene.lag, step);
        // It dwindles as it arrives, or it would fill the view.
        look.scale *= glm::smoothstep(0.3f, 2.4f, glm::distance(look.pose.position, sight.eye().position));
        const bool repairs = pickups[slot].supply == game::Supply::health;
        (repairs ? kit_ : cell_).add(look, sight);
        if (sight.sees(look.pose.position, halo_reach))
            halos_.items.push_back({look.pose.position, look.scale,
                                    (repairs ? forge::repair_light : forge::energy_light) * look.lamps});
    }
    for (Kind* kind : {&casing_, &cell_, &kit_}) {
        for (Batch<ModelInstance>& batch : kind->copies) batch.upload(device.stream);
    }
    halos_.upload(device.stream);
}

void PropPass::draw(Device& device) const {
    glUseProgram(program_);
    for (const Kind* kind : {&casing_, &cell_, &kit_}) {
        for (std::size_t lod = 0; lod < kind->lods.size(); ++lod)
            kind->lods[lod].draw(device, kind->copies[lod].uploaded);
    }
}

void PropPass::draw_halos(Device& device) const {
    glUseProgram(halo_program_);
    device.draw_quads(halo_layout_, halos_.uploaded);
}

}  // namespace swathe::render
