#include "render/light_maps.hpp"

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

gl::Target make_shadow_map(int width) {
    return gl::make_target({width, width / 2}, GL_NONE, GL_DEPTH_COMPONENT32F);
}

}  // namespace

LightMaps::LightMaps(const Preset& preset) : terrain_shadow(make_shadow_map(preset.terrain_shadow_size)) {
    if (preset.body_shadow_size > 0) body_shadow = make_shadow_map(preset.body_shadow_size);
    if (preset.ground_map_size > 0) ground = gl::make_target(glm::ivec2(preset.ground_map_size), GL_RGBA16F);
}

void LightMaps::suit_town(const Preset& preset, const std::optional<Bounds>& play) {
    constexpr float margin = 250.0f;  // m
    followed_.reset();
    far_shadow = play ? make_shadow_map(std::max(preset.terrain_shadow_size, 2048)) : gl::Target();
    const glm::vec3 beyond{margin, 20.0f, margin};
    far_view = play ? sun_view({play->min - beyond, play->max + beyond}, far_shadow.size) : SunView();
}

// It jumps to the eye once the eye has strayed, so that going to and fro never has it drawn again and again.
Bounds LightMaps::follow(glm::vec3 eye) {
    constexpr float leash = 20.0f;                   // m
    constexpr glm::vec3 reach{80.0f, 30.0f, 80.0f};  // m
    if (!followed_ || glm::distance(*followed_, eye) > leash) followed_ = eye;
    return {*followed_ - reach, *followed_ + reach};
}

void LightMaps::place(const Preset& preset, const Sight& sight, int lines, const Bounds& level,
                      FrameUniforms& frame) {
    const Transform& eye = sight.eye();
    const Bounds terrain = has_far_shadow() ? follow(eye.position)
                                            : region_round(eye.position, terrain_shadow_reach, 32.0f, level);
    terrain_view = sun_view(terrain, terrain_shadow.size);
    frame.terrain_shadow_matrix = terrain_view.matrix;
    frame.terrain_texel = terrain_view.texel;
    frame.far_shadow_matrix = far_view.matrix;
    frame.far_texel = has_far_shadow() ? far_view.texel : 0.0f;
    terrain_casters = terrain.grown(48.0f);

    // As far as LOD 1 reaches, whatever the field of view is doing.
    const float body_reach = 0.9f * static_cast<float>(lines) / preset.lod_pixels[1] + 6.0f;
    const glm::vec3 bodies = eye.position + eye.forward() * (0.6f * body_reach);
    const glm::vec3 body_box{body_reach, 0.5f * body_reach, body_reach};
    if (has_body_shadow())
        frame.body_shadow_matrix = sun_view({bodies - body_box, bodies + body_box}, body_shadow.size).matrix;

    const Bounds floor =
        region_round(eye.position + horizontal(eye.forward()) * 40.0f, ground_map_reach, 1.0f, level);
    frame.ground_map_centre = {floor.centre().x, floor.centre().z};
    frame.ground_map_reach = 0.5f * std::max(floor.max.x - floor.min.x, floor.max.z - floor.min.z) + 8.0f;
    lit_floor = has_ground() ? floor.grown(8.0f) : Bounds{};
}

void LightMaps::bind_textures() const {
    glBindTextureUnit(terrain_shadow_unit, terrain_shadow.depth);
    glBindTextureUnit(far_shadow_unit, far_shadow.depth);
    glBindTextureUnit(body_shadow_unit, body_shadow.depth);
    glBindTextureUnit(ground_map_unit, ground.colour);
}

}  // namespace swathe::render
