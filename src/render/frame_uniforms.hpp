#pragma once

#include <array>
#include <glm/mat4x4.hpp>

#include "render/stream.hpp"
#include "view/lights.hpp"
#include "view/view.hpp"

namespace swathe::render {

// The block Frame of data/shaders/common/frame.glsl, which explains each field.
struct FrameUniforms {
    glm::mat4 view_projection, terrain_shadow_matrix, body_shadow_matrix, far_shadow_matrix;
    glm::vec3 eye;
    float time;
    glm::vec3 eye_right;
    float pixel_size;
    glm::vec3 eye_up;
    float terrain_texel;
    glm::vec3 eye_forward;
    float arena_reach;
    glm::vec3 sun_direction;
    float ground_map_reach;
    glm::vec4 view_edges;
    glm::vec2 ground_map_centre;
    float base_height, far_texel;
    glm::vec2 picture_size, regrade;
    glm::vec4 street_map;
    glm::vec3 climbing_paint;
    float flashes = 1.0f;
    std::array<view::Light, 8> lights;
    glm::vec3 to_head{0.0f};
    float in_vr = 0.0f;

    // Sets the fields that follow from the view alone.
    void look_through(const view::View& view);
    // Makes a copy the block of all that is drawn from now on.
    void bind(Stream& stream) const;
};

// The texture units that the shaders name. Those that are never in use together may share one.
enum Unit : std::uint8_t {
    terrain_shadow_unit,
    body_shadow_unit,
    noise_unit,
    panels_unit,
    ground_map_unit,
    reflections_unit = ground_map_unit,
    source_unit,
    depth_unit,
    bloom_unit = depth_unit,
    coat_unit,
    colour_map_unit,
    impostor_paint_unit = colour_map_unit,
    emissive_map_unit,
    impostor_relief_unit = emissive_map_unit,
    normal_map_unit,
    far_shadow_unit = 13,
    lamp_map_unit,
    shelter_map_unit
};

}  // namespace swathe::render
