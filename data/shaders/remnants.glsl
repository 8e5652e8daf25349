// Pieces, corpses and the maimed, each skinned from a pose of its own. CUT_FACE draws what the blade laid open.
// variants: CUT_FACE DISSOLVING TEXTURED CUT_OUT

#if defined(CUT_FACE) || defined(DISSOLVING)
#define BURNS_AWAY
#endif

VARYING vec3 position;
VARYING vec3 normal;
VARYING vec4 fog;
flat VARYING float heft;  // how many times larger than usual the body is; lengths on a cut are divided by it
VARYING vec2 grain;  // a place in the noise that stays with the surface
#ifdef BURNS_AWAY
flat VARYING float dissolved;
#endif
#ifdef CUT_FACE
VARYING vec2 place;     // m from the face's middle
VARYING vec3 to_edges;  // m
flat VARYING vec3 face; // s since it was cut, its radius in m, and a number of its own
#else
VARYING vec3 paint;
VARYING vec3 glow;
VARYING vec4 finish;  // metallic, roughness, m to the nearest cut, and how warm that is
#ifdef TEXTURED
VARYING vec2 uv;
flat VARYING vec3 maps;  // the layers of its colour and its lamps, and its alpha cut-off
flat VARYING vec3 lamps;
#endif
#endif

// From 1 when it is cut to 0 when it is cold.
float warmth_at(float age) { return 0.2 * exp(-2.5 * age) + 0.8 * exp(-0.2 * age - 0.05 * age * age); }

#ifdef VERTEX

layout(location = 0) in vec3 vertex_position;
layout(location = 1) in vec3 vertex_normal;
layout(location = 2) in vec3 vertex_colour;
layout(location = 3) in uvec4 joints;
layout(location = 4) in vec4 weights;
layout(location = 5) in vec2 vertex_uv;
layout(location = 6) in vec3 vertex_to_edges;
layout(location = 7) in vec3 cut;  // when it was made, and the face's radius and rank
layout(location = 8) in uint material_index;

layout(location = 9) in vec4 state;  // how brightly its lamps burn, and how hot, charred and dissolved it is
layout(location = 10) in uvec2 first;  // of its joints, and of its materials
layout(location = 11) in float body_heft;
layout(location = 12) in vec3 feet;

struct Material {
    vec4 paint, glow, maps;
};
layout(std430, binding = 1) readonly buffer Joints { mat3x4 poses[]; };
layout(std430, binding = 2) readonly buffer Materials { Material materials[]; };
layout(location = 0) uniform float clock;
layout(location = 1) uniform float bare_heat;

void main() {
    // With no GPU, every joint that a vertex might have costs as much as one that it has.
    const int most_joints = QUALITY == 0 ? 1 : 4;
    mat3x4 pose = poses[first.x + joints.x] * weights.x;
    float weight = weights.x;
    for (int i = 1; i < most_joints && weights[i] > 0.0; ++i) {
        pose += poses[first.x + joints[i]] * weights[i];
        weight += weights[i];
    }
    position = vec4(vertex_position, 1.0) * pose / max(weight, 1e-3);
    normal = vec4(vertex_normal, 0.0) * pose;
    heft = body_heft;
    if (heft < 2.0) position += rearing(feet, position.y);
    float age = max(clock - cut.x, 0.0) * inversesqrt(heft);
    vec3 drawn_at = position;
    grain = grain_at(vertex_position) / heft;
#ifdef BURNS_AWAY
    dissolved = state.w;
#endif
#ifdef CUT_FACE
    place = vertex_uv;
    to_edges = vertex_to_edges;
    face = vec3(age, cut.y, hash(uvec2(cut.z, 7u)));
    // Shells overlap, and so do their faces. The smaller come toward the eye, which moves nothing on screen.
    drawn_at += unit(eye - position) * (0.002 * sqrt(cut.z));
#else
    Material material = materials[first.y + material_index];
    vec3 own_paint = material.paint.rgb * vertex_colour;
    paint = own_paint * paint_at_height(vertex_position.y) * paint_seen_from(distance(position, eye)) * paint_under_heat(state.y, bare_heat) * (1.0 - state.z);
    glow = heat_glow(state.y, bare_heat, own_paint, position, normal);
    finish = vec4(material.paint.a, material.glow.a, vertex_to_edges.x, warmth_at(min(age, 60.0)));
    if (QUALITY == 0) paint = shade_body(position, normal, paint, finish.xy);  // as in model.glsl
    vec3 own_lamps = material.glow.rgb * state.x * lamp_seen_from(position, normal);
#ifdef TEXTURED
    uv = vertex_uv;
    maps = material.maps.xyz;
    lamps = own_lamps;
#else
    glow += own_lamps;
#endif
#endif
    fog = fog_at(position);
    gl_Position = view_projection * vec4(drawn_at, 1.0);
}

#else

layout(location = 0) out vec4 colour;

// Hot metal: dull red at 0.3, orange at 0.6 and white at 1.
vec3 incandescence(float warmth) {
    float cubed = warmth * warmth * warmth;
    return cubed * vec3(9.0, 0.25 + 1.5 * warmth * warmth + 3.0 * cubed * cubed, 2.0 * cubed * cubed * warmth);
}

#ifdef CUT_FACE

// Which works are at a place, from 0 in the gaps to 1 on solid metal: a shaft in a toothed wheel, and round
// that a honeycomb of cells. `pixel` is in m.
float works_at(vec2 at, float radius, float own, float pixel) {
    float hub = min(0.62 * radius, 0.075);
    float out_from_hub = length(at) / max(hub, 1e-4);
    float blur = 0.04 + pixel / max(hub, 1e-4);
    // Some have a plain bearing instead.
    float teeth = own > 0.6 ? 0.8 : smoothstep(-0.4, 0.4, sin(atan(at.y, at.x + 1e-6) * (8.0 + 2.0 * floor(7.0 * own))));
    float wheel_edge = 0.72 + 0.15 * teeth;
    float wheel = fade_out(0.26 - blur, 0.26 + blur, out_from_hub) +
                  smoothstep(0.44 - blur, 0.44 + blur, out_from_hub) * fade_out(wheel_edge - blur, wheel_edge + blur, out_from_hub);

    const float cell_size = 0.03;
    float softness = 0.04 + pixel / cell_size;
    float walls = smoothstep(0.38 - softness, 0.38 + softness, out_in_hexagon(at / cell_size));
    return mix(wheel, max(0.85 * walls, fade_out(1.08, 1.08 + 2.0 * blur, out_from_hub)), smoothstep(1.0 - blur, 1.0 + blur, out_from_hub));
}

vec3 surface_light() {
    float pixel = 0.6 * pixel_size * distance(position, eye) / heft;
    float to_edge = min(to_edges.x, min(to_edges.y, to_edges.z));
    float wall = fade_out(0.004, 0.008 + pixel, to_edge);
    float metal = max(wall, works_at(place, face.y, face.z, pixel) * smoothstep(0.008, 0.016, to_edge));
    // Slag drifts on it as it sets.
    float slag = textureLod(noise, place * 1.3 + face.z + 0.05 * exp(-face.x), 0.0).g;
    float warmth = warmth_at(face.x * (0.3 + 1.4 * slag));
    // The melt fills the gaps at first, and then they are the first to go dark.
    float gaps = 0.2 + 0.9 * exp(-5.0 * face.x) * slag;
    warmth *= mix(mix(gaps, 1.22 - 0.75 * slag, metal), 1.02, wall);
    vec3 paint = mix(vec3(0.008), mix(vec3(0.1, 0.11, 0.17), vec3(0.24, 0.19, 0.15), slag), metal) * square(saturate(1.0 - 2.0 * warmth));
    return shade_body(position, normal, paint, vec2(0.7, 0.45)) * saturate(1.2 - 2.0 * warmth) + incandescence(warmth);
}

#else

vec3 surface_light() {
    vec3 own_paint = paint, own_glow = glow;
    vec2 own_finish = finish.xy;
    if (QUALITY > 0) weather(grain, position, normal, own_paint, own_finish);  // it takes derivatives, so before any discard
#ifdef TEXTURED
    apply_coat(uv, maps, lamps, own_paint, own_glow);
#endif
    // The lip of a cut glows, so that it shows from the side too, and behind the lip the paint is scorched.
    float lip = 0.022 + 1.5 * pixel_size * distance(position, eye) / heft;
    own_paint *= 0.06 + 0.94 * smoothstep(0.01, 0.08, finish.z);
    return (QUALITY == 0 ? own_paint : shade_body(position, normal, own_paint, own_finish)) + own_glow + incandescence(finish.w * saturate(1.0 - 0.6 * finish.z / lip));
}

#endif

void main() {
    vec3 light = surface_light();
    if (heft < 2.0 && is_in_the_way()) discard;
#ifdef BURNS_AWAY
    if (dissolved > 0.0) {
        float left = textureLod(noise, grain, 0.0).g - mix(0.05, 0.85, dissolved);
        if (left < 0.0) discard;
        light = light * smoothstep(0.0, 0.15, left) + incandescence(0.85 * saturate(1.0 - left / 0.09));
    }
#endif
    colour = vec4(light * fog.a + fog.rgb, 1.0);
}

#endif
