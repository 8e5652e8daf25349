#include "render/renderer.hpp"

#include "forge/cloudy_noise.hpp"
#include "game/game.hpp"
#include "render/light_maps.hpp"
#include "render/passes/arena_pass.hpp"
#include "render/passes/backdrop_pass.hpp"
#include "render/passes/civilian_pass.hpp"
#include "render/passes/debris_pass.hpp"
#include "render/passes/decal_pass.hpp"
#include "render/passes/finish_pass.hpp"
#include "render/passes/ghost_pass.hpp"
#include "render/passes/horde_pass.hpp"
#include "render/passes/occlusion_pass.hpp"
#include "render/passes/overlay_pass.hpp"
#include "render/passes/particle_pass.hpp"
#include "render/passes/plasma_pass.hpp"
#include "render/passes/prop_pass.hpp"
#include "render/passes/remnant_pass.hpp"
#include "render/passes/scenery_pass.hpp"
#include "render/passes/shade_pass.hpp"
#include "render/passes/slab_pass.hpp"
#include "render/passes/street_light_pass.hpp"
#include "render/passes/threat_pass.hpp"
#include "render/passes/tracked_pass.hpp"
#include "render/passes/trail_pass.hpp"
#include "render/passes/visor_pass.hpp"
#include "render/passes/weapon_pass.hpp"
#include "render/passes/wire_pass.hpp"
#include "view/signals.hpp"

namespace swathe::render {
namespace {

void bind_and_clear(const gl::Target& target) {
    target.bind();
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

const view::TrackedPose* tracked_pose_of(const Scene& scene) {
    return scene.hands && scene.hands->tracked ? &*scene.hands->tracked : nullptr;
}

}  // namespace

// The passes that are made for one roster.
struct Cast {
    Cast(Device& device, const Scene& scene)
        : own_enemy(scene.game.setup().enemy),
          roster(scene.debris.roster()),
          coat(device.preset, roster[game::EnemyKind::husk].body.model),
          horde(device, roster, coat),
          remnants(scene.debris, coat),
          fragments(roster, coat) {}

    void forget_run() {
        horde.forget_run();
        remnants.forget_run();
        fragments.forget_run();
    }

    // A roster knows its species by their addresses, so no other may take this one's.
    std::shared_ptr<const game::Species> own_enemy;
    game::Roster roster;
    Coat coat;
    HordePass horde;
    RemnantPass remnants;
    DebrisPass fragments;
};

class Renderer::Passes {
public:
    Passes(const Preset& preset, const Image& font)
        : device_{preset},
          arena_(preset),
          slabs_(preset),
          props_(preset),
          shade_(preset),
          particles_(preset),
          weapon_(preset),
          trail_(preset),
          occlusion_(preset),
          decals_(preset),
          plasma_(preset),
          threats_(preset),
          backdrop_(preset),
          finish_(preset),
          overlay_(preset, font),
          visor_(preset),
          scene_(preset.samples),
          maps_(preset) {
        const Image noise = forge::make_noise(256);
        noise_ = gl::make_texture(GL_TEXTURE_2D, {&noise, 1});
        if (preset.quality == view::Quality::low) gl::use_one_mipmap(noise_);
    }

    int draw(const Scene& scene, std::span<const view::View> views, std::span<const Canvas> canvases,
             int most_lines) {
        device_.begin_frame();
        resize(canvases.front().size, most_lines);
        if (run_ != scene.effects.bursts()) begin_run(scene);

        const Sight sight(views, scene_.size().y);
        const Bounds bounds = scene.game.level().bounds();
        frame_ = {.time = scene.time,
                  .arena_reach = std::max({bounds.max.x, bounds.max.z, -bounds.min.x, -bounds.min.z}),
                  .sun_direction = sun_direction(),
                  .base_height = bounds.min.y,
                  .picture_size = scene_.size(),
                  .in_vr = views.size() > 1 || scene.game.setup().vr ? 1.0f : 0.0f};
        head_ = sight.eye().position;
        prepare_effects(scene, sight);
        suit_eyes(scene.comfort);
        draw_maps(scene, sight, views.front());
        if (scene.game.level().blocks()) arena_.survey(device_, sight);
        if (tracked_pose_of(scene) != nullptr && !tracked_) tracked_.emplace(device_.preset);
        decals_.prepare(device_, scene);
        for (std::size_t i = 0; i < views.size(); ++i) {
            draw_world(scene, sight, views[i]);
            present(scene, canvases[i], views.size() > 1);
        }
        device_.stream.end_frame();
        return device_.tally.draw_calls;
    }

    [[nodiscard]] Tally tally() const { return device_.whole_tally(); }

private:
    void resize(glm::ivec2 canvas, int most_lines) {
        if (canvas != scene_.room()) {
            scene_.make_room(canvas);
            finish_.make_room(device_.preset, canvas);
        }
        const int lines = std::min(canvas.y, most_lines);
        scene_.use({std::max(canvas.x * lines / canvas.y, 1), lines});
    }

    // What took long to make is kept for as long as it suits, so that a retry is instant.
    void begin_run(const Scene& scene) {
        run_ = scene.effects.bursts();
        decals_.forget_run();
        if (cast_) cast_->forget_run();
        if (civilians_) civilians_->forget_run();
    }

    void look_through(const view::View& view) {
        frame_.look_through(view);
        frame_.to_head = head_ - view.eye.position;
        frame_.pixel_size = (view.upper_right.y - view.lower_left.y) / static_cast<float>(scene_.size().y);
        frame_.bind(device_.stream);
    }

    void take_stage(const level::Level& level) {
        stage_ = level.stage();
        scenery_.reset();
        street_lights_.reset();
        maps_.suit_town(device_.preset, std::nullopt);
        if (!stage_ || !stage_->scenery) return;
        LevelMesh mesh(*stage_->scenery);
        if (mesh.is_a_town()) {
            maps_.suit_town(device_.preset, level.bounds());
            add_outskirts(mesh);
        }
        if (mesh.is_a_town() || !stage_->street_lights.empty())
            street_lights_.emplace(device_.preset, mesh, stage_->street_lights, level.bounds());
        scenery_.emplace(device_.preset, *stage_->scenery, std::move(mesh), level.bounds());
    }

    void draw_scenery_shadows(bool with_far) {
        if (!scenery_) return;
        // A hill may shade a street from far outside the map's depth.
        if (maps_.has_far_shadow()) glEnable(GL_DEPTH_CLAMP);
        scenery_->draw_shadow(device_, maps_.terrain_view);
        if (with_far && maps_.has_far_shadow()) {
            bind_and_clear(maps_.far_shadow);
            scenery_->draw_shadow(device_, maps_.far_view);
        }
        glDisable(GL_DEPTH_CLAMP);
    }

    // Returns whether it looks any different from the last frame.
    bool prepare_level(const level::Level& level, bool new_stage, float lag) {
        const bool moved = (level.blocks() && arena_.prepare(device_, *level.blocks(), lag)) || new_stage;
        slabs_.prepare(device_, level, moved, lag);
        return moved;
    }

    void prepare_effects(const Scene& scene, const Sight& sight) {
        const view::TrackedPose* tracked = tracked_pose_of(scene);
        const Transform player = scene.hands && tracked == nullptr ? sight.eye() : scene.game.player().eye();
        std::optional<Transform> gun;
        if (scene.game.setup().vr) gun = tracked != nullptr ? tracked->gun.pose : scene.game.player().aim();
        scene.effects.choose_lights(player, scene.hands ? scene.hands->flash + scene.hands->energy : 0.0f,
                                    scene.time, std::span(frame_.lights).first(device_.preset.lights), gun,
                                    tracked != nullptr ? TrackedPass::light_of(*tracked) : view::Light{});
        particles_.prepare(device_, scene.effects, gun.value_or(player), scene.time);
    }

    // Every light in the frame comes and goes suddenly, so all are flashes.
    void suit_eyes(const view::Comfort& comfort) {
        const view::Signals& signals = view::signals_of(comfort.palette);
        frame_.regrade = {signals.mint, signals.amber};
        frame_.climbing_paint = signals.climbing_paint;
        frame_.flashes = comfort.flashes;
        for (view::Light& light : frame_.lights) light.colour *= comfort.flashes;
    }

    void prepare_bodies(const Scene& scene, const Sight& sight) {
        if (!cast_ || cast_->roster != scene.debris.roster()) cast_.emplace(device_, scene);
        cast_->horde.prepare(device_, scene, sight);
        cast_->remnants.prepare(device_, scene, sight, shade_);
        cast_->fragments.prepare(device_, scene.debris, sight, scene.lag);
        props_.prepare(device_, scene, sight);
        const std::span<const game::Civilian> civilians = scene.game.civilians().all();
        if (!civilians_ && !civilians.empty()) civilians_.emplace(device_.preset);
        if (civilians_)
            civilians_->prepare(device_, civilians, sight, scene.time, scene.lag * scene.game.last_step());
    }

    void draw_maps(const Scene& scene, const Sight& sight, const view::View& view) {
        const level::Level& level = scene.game.level();
        const bool new_stage = stage_ != level.stage();
        if (new_stage) take_stage(level);
        if (street_lights_) street_lights_->place(frame_);
        maps_.place(device_.preset, sight, scene_.size().y, level.bounds(), frame_);
        look_through(view);

        const bool blocks_moved = prepare_level(level, new_stage, scene.lag);
        shade_.begin_frame(maps_.lit_floor);
        prepare_bodies(scene, sight);
        gl::begin_solids();
        if (blocks_moved || frame_.terrain_shadow_matrix != terrain_drawn_with_) {
            terrain_drawn_with_ = frame_.terrain_shadow_matrix;
            bind_and_clear(maps_.terrain_shadow);
            if (level.blocks()) arena_.draw_shadow(device_, maps_.terrain_casters);
            slabs_.draw_shadow(device_);
            draw_scenery_shadows(new_stage);
        }
        glDisable(GL_CULL_FACE);
        if (maps_.has_body_shadow()) {
            bind_and_clear(maps_.body_shadow);
            cast_->horde.draw_shadows(device_);
            if (civilians_) civilians_->cast_shadows(shade_);
            shade_.draw_shadows(device_);
        }
        if (maps_.has_ground()) {
            bind_and_clear(maps_.ground);
            gl::begin_light_and_smoke();
            cast_->horde.draw_ground_map(device_);
            shade_.draw_ground_map(device_);
        }
    }

    void draw_world(const Scene& scene, const Sight& sight, const view::View& view) {
        // Nothing in the world comes this near, so no wall can cut the gun.
        constexpr double weapon_depth = 0.9;
        gl::begin_solids();
        scene_.bind_and_clear();
        maps_.bind_textures();
        if (street_lights_) street_lights_->bind_textures();
        glBindTextureUnit(noise_unit, noise_);
        look_through(view);
        const bool tracked = tracked_pose_of(scene) != nullptr;
        const auto with_the_weapon = [&](const auto& draw) {
            if (!scene.hands || tracked) return;
            look_through(WeaponPass::view_for(view));
            glDepthRange(weapon_depth, 1.0);
            draw(*scene.hands);
            glDepthRange(0.0, 1.0);
            look_through(view);
        };

        SceneTarget::draw_as(Layer::weapon);
        with_the_weapon([&](const view::HandsPose& hands) { weapon_.draw(device_, view.eye, hands); });
        device_.start_filling();
        SceneTarget::draw_as(Layer::bodies);
        cast_->coat.bind();
        cast_->horde.draw_bodies(device_);
        device_.start_filling();
        cast_->remnants.draw(device_);
        cast_->fragments.draw(device_);
        props_.draw(device_);
        if (civilians_) civilians_->draw_bodies(device_);
        SceneTarget::draw_as(Layer::weapon);
        if (tracked) tracked_->draw_solids(device_, *scene.hands);
        SceneTarget::draw_as(Layer::level);
        arena_.bind_panels();
        slabs_.draw(device_);
        if (scene.game.level().blocks()) arena_.draw(device_);
        if (scenery_) {
            scenery_->draw(device_, {frame_.view_projection, view.eye.position, sight.pixels_at_one_metre(),
                                     device_.preset.quality == view::Quality::low});
        }
        SceneTarget::draw_as(Layer::backdrop);
        backdrop_.draw_distance(device_, !maps_.has_far_shadow());
        SceneTarget::draw_on(std::nullopt);
        device_.start_filling();

        gl::begin_light_and_smoke();
        occlusion_.draw(device_, scene_);
        if (scene.game.level().blocks()) arena_.bind_blocks();
        decals_.draw(device_, scene_);
        if (civilians_) civilians_->draw_contact_shade(device_);
        cast_->horde.draw_embers(device_);
        props_.draw_halos(device_);
        if (scene.game.level().blocks()) backdrop_.draw_barrier(device_);
        if (stage_) backdrop_.draw_fence(device_, stage_->solids.fence, view.eye.position);
        if (street_lights_) street_lights_->draw_halos(device_, sight);
        particles_.draw(device_);
        threats_.draw(device_, scene, scene_);
        plasma_.draw_spheres(device_, scene, sight, scene_);
        plasma_.draw_rays(device_, scene);
        wires_.draw(device_, scene.wires);
        if (scene.ghost != nullptr)
            (ghost_ ? *ghost_ : ghost_.emplace(device_.preset)).draw(device_, *scene.ghost);
        trail_.draw(device_, scene.trail, scene.hands ? scene.focus : 0.0f);
        const auto draw_emissions = [&](const view::HandsPose& hands) {
            particles_.draw(device_, weapon_.emissions(view.eye, hands, scene.time));
        };
        with_the_weapon(draw_emissions);
        if (!tracked) return;
        // The menus' pointer takes the laser's place.
        tracked_->draw_light(device_, *scene.hands->tracked, !scene.visor.pointer && !scene.beam);
        draw_emissions(*scene.hands);
    }

    void present(const Scene& scene, const Canvas& canvas, bool stereo) {
        glDisable(GL_DEPTH_TEST);
        glDisable(GL_BLEND);
        finish_.draw(device_, scene_, scene, canvas, stereo);
        gl::begin_light_and_smoke();
        visor_.draw(device_, overlay_, scene.visor, &scene_, canvas.size);
        if (scene.overlay != nullptr)
            overlay_.draw_hud(device_, *scene.overlay, canvas.size, saturate(1.0f - 1.5f * scene.veil));
        for (const view::DrawList* list : {scene.timers, scene.menus}) {
            if (list != nullptr) overlay_.draw(device_, *list, canvas.size);
        }
    }

    Device device_;
    // Each run has a queue of its own, and while this is held no later one can have its address.
    std::shared_ptr<const view::BurstQueue> run_;
    ArenaPass arena_;
    SlabPass slabs_;
    PropPass props_;
    std::optional<SceneryPass> scenery_;
    std::optional<StreetLightPass> street_lights_;
    std::shared_ptr<const level::Stage> stage_;  // the one that scenery_ is of
    std::optional<Cast> cast_;
    std::optional<CivilianPass> civilians_;  // made when the first is there to draw
    std::optional<GhostPass> ghost_;         // likewise
    std::optional<TrackedPass> tracked_;     // likewise
    ShadePass shade_;
    ParticlePass particles_;
    WeaponPass weapon_;
    TrailPass trail_;
    OcclusionPass occlusion_;
    DecalPass decals_;
    PlasmaPass plasma_;
    ThreatPass threats_;
    BackdropPass backdrop_;
    FinishPass finish_;
    OverlayPass overlay_;
    VisorPass visor_;
    WirePass wires_;
    SceneTarget scene_;
    LightMaps maps_;
    gl::Texture noise_;
    FrameUniforms frame_{};
    glm::vec3 head_{0.0f};
    glm::mat4 terrain_drawn_with_{0.0f};
};

Renderer::Renderer(view::Quality quality, const Image& font)
    : passes_(std::make_unique<Passes>(preset_for(quality), font)) {}

Renderer::~Renderer() = default;

int Renderer::draw(const Scene& scene, std::span<const view::View> views, std::span<const Canvas> canvases,
                   int most_lines) {
    return passes_->draw(scene, views, canvases, most_lines);
}

Tally Renderer::tally() const {
    return passes_->tally();
}

}  // namespace swathe::render
