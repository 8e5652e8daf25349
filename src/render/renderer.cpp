#include "render/renderer.hpp"

#include "forge/panels.hpp"
#include "game/game.hpp"
#include "render/frame_uniforms.hpp"
#include "render/passes/arena_pass.hpp"
#include "render/passes/backdrop_pass.hpp"
#include "render/passes/debris_pass.hpp"
#include "render/passes/decal_pass.hpp"
#include "render/passes/finish_pass.hpp"
#include "render/passes/horde_pass.hpp"
#include "render/passes/overlay_pass.hpp"
#include "render/passes/particle_pass.hpp"
#include "render/passes/plasma_pass.hpp"
#include "render/passes/prop_pass.hpp"
#include "render/passes/remnant_pass.hpp"
#include "render/passes/scenery_pass.hpp"
#include "render/passes/shade_pass.hpp"
#include "render/passes/slab_pass.hpp"
#include "render/passes/trail_pass.hpp"
#include "render/passes/weapon_pass.hpp"

namespace swathe::render {
namespace {

constexpr float terrain_shadow_reach = 140.0f;  // m
constexpr float ground_map_reach = 64.0f;       // m

// A box of that reach round a point, moved in steps, and no further out than the level.
Bounds region_round(glm::vec3 point, float reach, float step, const Bounds& level) {
    const glm::vec3 half = glm::min(0.5f * (level.max - level.min), reach);
    const glm::vec3 centre =
        glm::min(glm::max(glm::round(point / step) * step, level.min + half), level.max - half);
    return {centre - half - up, centre + half + up * 2.0f};
}

void begin_solids() {
    glEnable(GL_DEPTH_TEST);
    glDepthMask(GL_TRUE);
    glEnable(GL_CULL_FACE);
    glDisable(GL_BLEND);
}

void begin_light_and_smoke() {
    glDepthMask(GL_FALSE);
    glDisable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

void bind_and_clear(const gl::Target& target) {
    target.bind();
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

// The passes that are made for one species.
struct Cast {
    Cast(const Preset& preset, const debris::Debris& debris)
        : species(debris.species()),
          coat(preset, species.body.model),
          horde(preset, species, coat),
          remnants(debris, coat),
          fragments(species.body, coat) {}

    const game::Species& species;
    Coat coat;
    HordePass horde;
    RemnantPass remnants;
    DebrisPass fragments;
};

}  // namespace

class Renderer::Passes {
public:
    Passes(const Preset& preset, const Image& font, int most_lines)
        : device_{preset},
          most_lines_(most_lines),
          arena_(preset),
          slabs_(preset),
          props_(preset),
          shade_(preset),
          particles_(preset),
          weapon_(preset),
          trail_(preset),
          decals_(preset),
          plasma_(preset),
          backdrop_(preset),
          finish_(preset),
          overlay_(preset, font),
          scene_(preset.samples),
          terrain_shadow_(gl::make_target({preset.terrain_shadow_size, preset.terrain_shadow_size / 2},
                                          GL_NONE, GL_DEPTH_COMPONENT32F)),
          body_shadow_(gl::make_target({preset.body_shadow_size, preset.body_shadow_size / 2}, GL_NONE,
                                       GL_DEPTH_COMPONENT32F)) {
        const Image noise = forge::make_noise(256);
        noise_ = gl::make_texture(GL_TEXTURE_2D, {&noise, 1});
        if (preset.ground_map_size > 0)
            ground_map_ = gl::make_target(glm::ivec2(preset.ground_map_size), GL_RGBA16F);
    }

    Tally draw(const Scene& scene, std::span<const view::View> views, std::span<const Canvas> canvases) {
        glClipControl(GL_LOWER_LEFT, GL_ZERO_TO_ONE);
        glDepthFunc(GL_GEQUAL);
        glClearDepth(0.0);
        resize(canvases.front().size);
        device_.tally = {};
        device_.stream.begin_frame();

        const Sight sight(views, scene_.size().y);
        const Bounds bounds = scene.game.level().bounds();
        frame_ = {.time = scene.time,
                  .arena_reach = std::max({bounds.max.x, bounds.max.z, -bounds.min.x, -bounds.min.z}),
                  .sun_direction = sun_direction(),
                  .base_height = bounds.min.y};
        prepare_effects(scene, sight);
        draw_maps(scene, sight, views.front());
        decals_.prepare(device_, scene);
        for (std::size_t i = 0; i < views.size(); ++i) {
            draw_world(scene, sight, views[i]);
            present(scene, canvases[i]);
        }
        device_.stream.end_frame();
        return device_.tally;
    }

private:
    void resize(glm::ivec2 canvas) {
        const glm::ivec2 size = canvas.y <= most_lines_
                                    ? canvas
                                    : glm::ivec2(std::max(canvas.x * most_lines_ / canvas.y, 1), most_lines_);
        if (size == scene_.size()) return;
        scene_.resize(size);
        finish_.resize(device_.preset, size);
    }

    void look_through(const view::View& view) {
        frame_.view_projection = view_projection(view);
        frame_.eye = view.eye.position;
        frame_.eye_right = view.eye.right();
        frame_.eye_up = view.eye.rotation * up;
        frame_.eye_forward = view.eye.forward();
        frame_.view_edges = {view.lower_left, view.upper_right};
        frame_.pixel_size = (view.upper_right.y - view.lower_left.y) / static_cast<float>(scene_.size().y);
        device_.stream.write(std::span<const FrameUniforms>(&frame_, 1)).bind_as(GL_UNIFORM_BUFFER, 0);
    }

    // Returns whether it looks any different from the last frame.
    bool prepare_level(const level::Level& level, float lag) {
        const bool new_stage = stage_ != level.stage();
        if (new_stage) {
            stage_ = level.stage();
            scenery_.reset();
            if (stage_ && stage_->scenery) scenery_.emplace(device_.preset, *stage_->scenery);
        }
        const bool moved = (level.blocks() && arena_.prepare(device_, *level.blocks(), lag)) || new_stage;
        slabs_.prepare(device_, level, moved, lag);
        return moved;
    }

    void prepare_effects(const Scene& scene, const Sight& sight) {
        const Transform player = scene.hands ? sight.eye() : scene.game.player().eye();
        scene.effects.choose_lights(player, scene.hands ? scene.hands->flash + scene.hands->energy : 0.0f,
                                    scene.time, std::span(frame_.lights).first(device_.preset.lights));
        particles_.prepare(device_, scene.effects, player, scene.time);
    }

    void prepare_bodies(const Scene& scene, const Sight& sight) {
        if (!cast_ || &cast_->species != &scene.game.horde().species())
            cast_.emplace(device_.preset, scene.debris);
        cast_->horde.prepare(device_, scene, sight, shade_);
        cast_->remnants.prepare(device_, scene, sight, shade_);
        cast_->fragments.prepare(device_, scene.debris, sight, scene.lag);
        props_.prepare(device_, scene, sight);
    }

    // The two shadow maps and the ground map, which all views share.
    void draw_maps(const Scene& scene, const Sight& sight, const view::View& view) {
        const level::Level& level = scene.game.level();
        const glm::vec3 eye = sight.eye().position;
        const glm::vec3 ahead = horizontal(sight.eye().forward());
        const Bounds terrain = region_round(eye, terrain_shadow_reach, 32.0f, level.bounds());
        const Bounds floor = region_round(eye + ahead * 40.0f, ground_map_reach, 1.0f, level.bounds());
        // As far as LOD 1 reaches, whatever the field of view is doing.
        const float body_reach =
            0.9f * static_cast<float>(scene_.size().y) / device_.preset.lod_pixels[1] + 6.0f;
        const glm::vec3 bodies = eye + sight.eye().forward() * (0.6f * body_reach);
        const glm::vec3 body_box{body_reach, 0.5f * body_reach, body_reach};
        const SunView terrain_view = sun_view(terrain, terrain_shadow_.size);
        frame_.terrain_shadow_matrix = terrain_view.matrix;
        frame_.terrain_texel = terrain_view.texel;
        frame_.body_shadow_matrix =
            sun_view({bodies - body_box, bodies + body_box}, body_shadow_.size).matrix;
        frame_.ground_map_centre = {floor.centre().x, floor.centre().z};
        frame_.ground_map_reach =
            0.5f * std::max(floor.max.x - floor.min.x, floor.max.z - floor.min.z) + 8.0f;
        look_through(view);

        const bool blocks_moved = prepare_level(level, scene.lag);
        shade_.begin_frame(ground_map_.size.x > 0 ? floor.grown(8.0f) : Bounds{});
        prepare_bodies(scene, sight);
        begin_solids();
        if (blocks_moved || terrain_view.matrix != terrain_drawn_with_) {
            terrain_drawn_with_ = terrain_view.matrix;
            bind_and_clear(terrain_shadow_);
            if (level.blocks()) arena_.draw_shadow(device_, terrain.grown(48.0f));
            slabs_.draw_shadow(device_);
            if (scenery_) scenery_->draw_shadow(device_);
        }
        glDisable(GL_CULL_FACE);
        bind_and_clear(body_shadow_);
        shade_.draw_shadows(device_);
        if (ground_map_.size.x > 0) {
            bind_and_clear(ground_map_);
            begin_light_and_smoke();
            shade_.draw_ground_map(device_);
        }
    }

    void draw_world(const Scene& scene, const Sight& sight, const view::View& view) {
        constexpr double weapon_depth =
            0.9;  // nothing in the world comes this near, so no wall can cut the gun
        begin_solids();
        scene_.bind_and_clear();
        glBindTextureUnit(terrain_shadow_unit, terrain_shadow_.depth);
        glBindTextureUnit(body_shadow_unit, body_shadow_.depth);
        glBindTextureUnit(noise_unit, noise_);
        glBindTextureUnit(ground_map_unit, ground_map_.colour);
        const auto with_the_weapon = [&](const auto& draw) {
            if (!scene.hands) return;
            look_through(WeaponPass::view_for(view));
            glDepthRange(weapon_depth, 1.0);
            draw(*scene.hands);
            glDepthRange(0.0, 1.0);
        };

        SceneTarget::draw_as(Layer::weapon);
        with_the_weapon([&](const view::HandsPose& hands) { weapon_.draw(device_, view.eye, hands); });
        look_through(view);
        SceneTarget::draw_as(Layer::bodies);
        cast_->coat.bind();
        cast_->horde.draw_bodies(device_);
        cast_->remnants.draw(device_);
        cast_->fragments.draw(device_);
        props_.draw(device_);
        SceneTarget::draw_as(Layer::level);
        arena_.bind_panels();
        slabs_.draw(device_);
        if (scene.game.level().blocks()) arena_.draw(device_, sight);
        if (scenery_) scenery_->draw(device_);
        SceneTarget::draw_on(std::nullopt);
        backdrop_.draw_distance(device_);

        begin_light_and_smoke();
        if (scene.game.level().blocks()) arena_.bind_blocks();
        decals_.draw(device_, scene_);
        cast_->horde.draw_embers(device_);
        props_.draw_halos(device_);
        if (scene.game.level().blocks()) backdrop_.draw_barrier(device_);
        plasma_.draw_spheres(device_, scene, sight, scene_);
        plasma_.draw_rays(device_, scene);
        particles_.draw(device_);
        trail_.draw(device_, scene.trail, scene.hands ? scene.focus : 0.0f);
        with_the_weapon([&](const view::HandsPose& hands) {
            particles_.draw(device_, weapon_.emissions(view.eye, hands, scene.time));
        });
    }

    void present(const Scene& scene, const Canvas& canvas) {
        glDisable(GL_DEPTH_TEST);
        glDisable(GL_BLEND);
        const GLuint light = scene_.light();
        finish_.gather_bloom(device_, light);
        glBindFramebuffer(GL_FRAMEBUFFER, canvas.framebuffer);
        glViewport(0, 0, canvas.size.x, canvas.size.y);
        finish_.tone_map(device_, light, scene.pain);
        if (scene.overlay == nullptr) return;
        begin_light_and_smoke();
        overlay_.draw(device_, *scene.overlay, canvas.size);
    }

    Device device_;
    int most_lines_;
    ArenaPass arena_;
    SlabPass slabs_;
    PropPass props_;
    std::optional<SceneryPass> scenery_;
    std::shared_ptr<const level::Stage> stage_;  // the one that scenery_ is of
    std::optional<Cast> cast_;
    ShadePass shade_;
    ParticlePass particles_;
    WeaponPass weapon_;
    TrailPass trail_;
    DecalPass decals_;
    PlasmaPass plasma_;
    BackdropPass backdrop_;
    FinishPass finish_;
    OverlayPass overlay_;
    SceneTarget scene_;
    gl::Target terrain_shadow_, body_shadow_, ground_map_;
    gl::Texture noise_;
    FrameUniforms frame_{};
    glm::mat4 terrain_drawn_with_{0.0f};
};

Renderer::Renderer(view::Quality quality, const Image& font, int most_lines)
    : passes_(std::make_unique<Passes>(preset_for(quality), font, most_lines)) {}

Renderer::~Renderer() = default;

Tally Renderer::draw(const Scene& scene, std::span<const view::View> views,
                     std::span<const Canvas> canvases) {
    return passes_->draw(scene, views, canvases);
}

}  // namespace swathe::render
