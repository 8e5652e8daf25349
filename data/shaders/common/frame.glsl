// Put before every shader, after the #version line and the macros VERTEX, FRAGMENT or COMPUTE, QUALITY
// (0 to 2) and any variant. The block must match render/frame_uniforms.hpp.

const int light_count = QUALITY == 0 ? 3 : QUALITY == 1 ? 5 : 8;

// See view/lights.hpp.
struct Light {
    vec3 position;
    float radius;
    vec3 span;
    float priority;
    vec3 colour;
    float unused;
};

layout(std140, binding = 0) uniform Frame {
    mat4 view_projection;
    mat4 terrain_shadow_matrix;
    mat4 body_shadow_matrix;
    mat4 far_shadow_matrix;
    vec3 eye;
    float time;  // s on the game's clock
    vec3 eye_right;
    float pixel_size;  // m across a pixel, one metre from the eye
    vec3 eye_up;
    float terrain_texel;  // m across a texel of the terrain's shadow
    vec3 eye_forward;
    float arena_reach;  // m from the centre to the barrier
    vec3 sun_direction;
    float ground_map_reach;  // m from its centre to its edge
    vec4 view_edges;         // tangents: left, bottom, right, top
    vec2 ground_map_centre;
    float base_height;  // m, of the level's lowest floor, below which the clouds begin
    float far_texel;    // m across a texel of the far shadow, which only a town has; else 0
    vec2 picture_size;  // pixels; it may fill only the lower left of the textures that it is drawn into
    vec2 regrade;       // mint and amber, as in view/signals.hpp
    vec4 street_map;    // the corner of the maps of lamps and shelter, and one over their side; 0 with none
    vec3 climbing_paint;  // likewise
    float flashes;        // the share of them that the player wants
    Light lights[8];  // the most important first; those not in use are black
    vec3 to_head;     // from this eye to the point between the two
    float in_vr;      // 1 in stereo, and in any view of a VR run; else 0
};

#ifdef VERTEX
#define VARYING out
#else
#define VARYING in
#endif

const float pi = 3.14159265;
const float near_plane = 0.04;  // m, as in render/projection.cpp; a depth is this over the metres ahead
const vec3 energy = vec3(0.06, 0.66, 1.0);
const vec3 ember = vec3(1.0, 0.24, 0.03);

bool in_town() { return far_texel > 0.0; }

float saturate(float x) { return clamp(x, 0.0, 1.0); }
// smoothstep() with its edges the other way round is undefined.
float fade_out(float from, float to, float x) { return 1.0 - smoothstep(from, to, x); }
float square(float x) { return x * x; }
float fifth_power(float x) { return square(square(x)) * x; }
// normalize() of a zero vector is NaN on real GPUs, and one NaN spreads across the bloom.
vec3 unit(vec3 v) { return v * inversesqrt(max(dot(v, v), 1e-12)); }
vec3 rotate(vec4 q, vec3 v) { return v + 2.0 * cross(q.xyz, cross(q.xyz, v) + q.w * v); }

// Whatever both eyes must agree on is decided from here.
vec3 head() { return eye + to_head; }
// In VR, light fades out before it comes too near to focus on.
float clear_of_the_eyes(vec3 at) { return mix(1.0, smoothstep(0.2, 0.4, distance(at, head())), in_vr); }

// An offset across and up a billboard. In VR it faces the head and stays upright, however that turns or rolls.
vec3 on_billboard(vec3 centre, vec2 offset) {
    if (in_vr == 0.0) return eye_right * offset.x + eye_up * offset.y;
    vec3 back = unit(head() - centre), right = unit(vec3(back.z + 1e-4, 0.0, -back.x));
    return right * offset.x + cross(back, right) * offset.y;
}

// Through a place in the picture, from 0 to 1, and one metre ahead.
vec3 ray_through(vec2 place) {
    vec2 tangents = mix(view_edges.xy, view_edges.zw, place);
    return eye_forward + eye_right * tangents.x + eye_up * tangents.y;
}

// Where the lens's axis meets the picture, from 0 to 1. A headset has it off the middle.
vec2 lens_centre() { return -view_edges.xy / (view_edges.zw - view_edges.xy); }

// For what is bright and sudden, but must still be seen with no flashes.
float glare_share() { return 0.25 + 0.75 * flashes; }

// 1 for the yellow of what can be climbed, which nothing else is painted.
float climbing_yellowness(vec3 paint) { return step(paint.b, 0.09 * paint.r) * step(abs(paint.g - 0.62 * paint.r), 0.12 * paint.r); }
// That yellow, or its glow, in the player's palette.
vec3 repainted(vec3 yellow, float share) { return mix(yellow, climbing_paint * yellow.r, share * step(0.01, climbing_paint.r)); }

float hash(uvec2 key) {
    uint bits = key.x * 0x9e3779b1u ^ key.y * 0x85ebca77u;
    bits = (bits ^ bits >> 15) * 0x2c1b3c6du;
    bits = (bits ^ bits >> 13) * 0x297a2d39u;
    return float(bits >> 8) / 16777216.0;
}

// How far a repeating texture has slid. Hours of whole repeats would leave a float no room for the place in it.
vec2 scrolled(vec2 repeats_a_second) { return fract(time * repeats_a_second); }

// In a honeycomb whose cells are 1 across: from 0 in the middle of each to 0.5 at its walls.
float out_in_hexagon(vec2 place) {
    const vec2 period = vec2(1.0, 1.7320508);
    vec2 first = abs(mod(place, period) - 0.5 * period);
    vec2 second = abs(mod(place + 0.5 * period, period) - 0.5 * period);
    vec2 offset = dot(first, first) < dot(second, second) ? first : second;
    return max(offset.x, dot(offset, 0.5 * period));
}

// Of a triangle strip of four vertices, from 0, 0 to 1, 1.
vec2 quad_corner(int vertex) { return vec2(vertex & 1, vertex >> 1 & 1); }
// Of one triangle that covers the screen.
vec2 screen_corner(int vertex) { return quad_corner(vertex) * 4.0 - 1.0; }

#ifdef FRAGMENT

// For a pass that has called SceneTarget::bind_depth.
#ifdef MULTISAMPLED
layout(binding = 6) uniform sampler2DMS scene_depth;
int depth_samples() { return textureSamples(scene_depth); }
#else
layout(binding = 6) uniform sampler2D scene_depth;
int depth_samples() { return 1; }
#endif

float depth_at(ivec2 texel, int sample_index) { return texelFetch(scene_depth, clamp(texel, ivec2(0), ivec2(picture_size) - 1), sample_index).r; }
float metres_ahead(float depth) { return near_plane / max(depth, 1e-7); }

// Half a step of eight bits either way, so that a slow gradient shows no bands.
float against_banding() { return (hash(uvec2(gl_FragCoord.xy)) - 0.5) / 255.0; }

#endif
