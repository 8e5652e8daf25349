// What the shaders of a level that is a mesh share. See render/scenery/level_mesh.hpp.

VARYING vec2 uv;
VARYING vec3 position;
VARYING vec3 smooth_normal;
VARYING vec3 tint;
flat VARYING float climbable;

#ifdef VERTEX

layout(location = 0) in vec3 vertex_position;
layout(location = 1) in vec3 vertex_normal;
layout(location = 2) in vec2 vertex_uv;
layout(location = 3) in vec4 vertex_colour;

void pass_vertex_on() {
    gl_Position = view_projection * vec4(vertex_position, 1.0);
    uv = vertex_uv;
    position = vertex_position;
    smooth_normal = vertex_normal;
    tint = vertex_colour.rgb * vertex_colour.rgb;
    climbable = vertex_colour.a;
}

#else

layout(binding = 8) uniform sampler2D colour_map;
layout(binding = 9) uniform sampler2D emissive_map;
layout(binding = 10) uniform sampler2D normal_map;
layout(binding = 13) uniform sampler2DShadow far_shadow;
layout(location = 0) uniform float alpha_cutoff;
layout(location = 1) uniform vec4 paint;     // and metallic
layout(location = 2) uniform vec4 emission;  // and roughness
layout(location = 0) out vec4 colour;

// Walls are far paler than the arena's slate, and under its sun they would say noon.
const vec3 town_sun = sun_colour * vec3(0.6, 0.47, 0.34);

// It faces the eye, however the triangle is wound and wherever its normals point.
vec3 facing_normal() {
    vec3 face = cross(dFdx(position), dFdy(position));
    face *= inversesqrt(max(dot(face, face), 1e-30));
    return unit(dot(smooth_normal, face) < 0.0 ? -smooth_normal : smooth_normal);
}

// The directions in which u grows and v falls, as the neighbouring pixels show them.
mat2x3 tangents_of(vec3 normal) {
    vec3 across_x = cross(dFdy(position), normal), across_y = cross(normal, dFdx(position));
    vec2 uv_x = dFdx(uv), uv_y = dFdy(uv);
    mat2x3 tangents = mat2x3(across_x * uv_x.x + across_y * uv_y.x, -across_x * uv_x.y - across_y * uv_y.y);
    return tangents * inversesqrt(max(max(dot(tangents[0], tangents[0]), dot(tangents[1], tangents[1])), 1e-30));
}

vec3 bumped(vec3 normal, mat2x3 tangents, vec3 texel) {
    vec3 bump = texel * 2.0 - 1.0;
    return unit(tangents * bump.xy + normal * bump.z);
}

// The horde shades the floor at its feet. Returns the light that it casts there.
vec3 under_the_horde(inout Surface surface) {
    vec2 horde = horde_over(position, surface.normal);
    surface.occlusion *= 1.0 - 0.8 * saturate(horde.r);
    surface.sunlight *= 1.0 - 0.6 * saturate(horde.r);
    return ember * 0.25 * horde.g / (1.0 + 0.5 * horde.g);
}

// In a town the map round the eye gives way to the far one at its rim.
float town_sunlight(vec3 normal) {
    vec3 place = (terrain_shadow_matrix * vec4(position, 1.0)).xyz;
    float near = saturate(8.0 - 8.2 * max(max(abs(place.x), abs(place.y)), abs(2.0 * place.z - 1.0)));
    vec3 lift = normal * 2.2 + sun_direction;
    float far = sample_shadow(far_shadow, far_shadow_matrix, position + lift * (0.8 * far_texel), 0.8);
    return mix(far, level_sunlight(position + sun_direction * terrain_texel, normal), near);
}

#endif
