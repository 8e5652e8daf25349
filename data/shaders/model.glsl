// Instanced models, skinned from a table of baked poses. RIGID has no skin. HORDE is one LOD of the horde, which
// dissolves into the next, and FAR is one that follows one joint in one frame. HELD is a weapon or a hand.
// variants: HELD HORDE FAR RIGID TEXTURED CUT_OUT
// uses: common/figures.glsl

#if defined(FAR) && !defined(HORDE)
#define HORDE
#endif

// With no GPU a triangle costs at least sixteen pixels, and most here cover fewer, so the low preset lights vertices.
#if QUALITY > 0
VARYING vec3 position;
VARYING vec3 normal;
VARYING vec2 finish;  // metallic, roughness
VARYING vec4 fog;
VARYING vec2 grain;
#endif
#if QUALITY > 0 || defined(TEXTURED)
VARYING vec3 paint;
#endif
VARYING vec3 glow;
#ifdef TEXTURED
VARYING vec2 uv;
flat VARYING vec3 maps;  // the layers of its colour and its lamps, and its alpha cut-off
flat VARYING vec3 lamps;
#endif
#ifdef HORDE
flat VARYING float level;
flat VARYING float presence;  // above 1 for one that is climbed
layout(location = 2) uniform float lod;
#endif
#ifdef HELD
VARYING float inside;  // m short of where it ends
layout(location = 3) uniform float extent = 1e3;  // m from a tracked fist, beyond which it has not yet formed
#endif

#ifdef VERTEX

layout(location = 0) in vec3 vertex_position;
layout(location = 1) in vec3 vertex_normal;
layout(location = 2) in vec4 vertex_paint;  // and metallic
layout(location = 3) in vec4 vertex_glow;   // and roughness
layout(location = 4) in uvec4 joints;
layout(location = 5) in vec4 weights;
layout(location = 6) in vec2 vertex_uv;
layout(location = 7) in vec3 vertex_maps;

layout(location = 8) in vec4 placement;  // position and scale
layout(location = 9) in vec4 rotation;
layout(location = 10) in vec3 frames;     // its frame, the frame that it is leaving, and how much of that is left
layout(location = 11) in vec3 heat;       // how brightly its lamps burn, how hot its body is, and how charred, or in the horde its presence

#ifdef HORDE
layout(location = 12) in vec2 figure;  // its LOD, and how bare it is
#define bare_heat figure.y
#define charred 0.0
#else
#define charred heat.z
layout(location = 1) uniform float bare_heat;
#endif

void add_joint(uint frame, uint index, float weight, inout vec3 at, inout vec3 facing) {
    Joint joint = joint_at(frame, index);
    at += moved_by(joint, vertex_position) * weight;
    facing += rotate(joint.rotation, vertex_normal) * weight;
}

void add_pose(uint frame, float weight, inout vec3 at, inout vec3 facing) {
    for (int i = 0; i < 4 && weight * weights[i] > 0.0; ++i) add_joint(frame, joints[i], weight * weights[i], at, facing);
}

void skin(inout vec3 at, inout vec3 facing) {
#if defined(RIGID)
    at = vertex_position;
    facing = vertex_normal;
#elif defined(FAR)
    add_joint(uint(frames.x + 0.5), joints.x, 1.0, at, facing);
#elif QUALITY == 0
    // Two joints, or while it changes clips one joint in each.
    bool fading = frames.z > 0.0;
    float second = fading ? frames.z : weights.y / (weights.x + weights.y);
    add_joint(uint(frames.x + 0.5), joints.x, 1.0 - second, at, facing);
    add_joint(uint((fading ? frames.y : frames.x) + 0.5), fading ? joints.x : joints.y, second, at, facing);
#else
    float between = fract(frames.x);
    add_pose(uint(frames.x), (1.0 - between) * (1.0 - frames.z), at, facing);
    add_pose(uint(frames.x) + 1u, between * (1.0 - frames.z), at, facing);
    add_pose(uint(frames.y + 0.5), frames.z, at, facing);
#endif
}

void main() {
    vec3 at = vec3(0.0), facing = vec3(0.0);
    skin(at, facing);
    at = placement.xyz + rotate(rotation, at * placement.w);
#if defined(HORDE) && !defined(FAR)
    if (heat.z == 1.0) at += rearing(placement.xyz, at.y);
#endif
    facing = rotate(rotation, facing);
    vec3 own_paint = vertex_paint.rgb * paint_seen_from(distance(placement.xyz, eye)) * paint_under_heat(heat.y, bare_heat) * (1.0 - charred);
    vec3 own_lamps = vertex_glow.rgb * heat.x;
#ifdef HORDE
    float grip = climbing_yellowness(vertex_paint.rgb) * step(1.01, heat.z);
    own_paint = repainted(own_paint, grip);
    own_lamps = repainted(own_lamps, grip);
    own_paint *= paint_at_height(vertex_position.y);
#endif
#ifdef HELD
    gl_ClipDistance[0] = inside = extent - abs(vertex_position.z);
    own_lamps *= 1.0 - 0.85 * (1.0 - clear_of_the_eyes(mix(head(), at, 1.4)));
#else
    own_lamps *= lamp_seen_from(at, facing);
#endif
    vec2 own_finish = vec2(vertex_paint.a, vertex_glow.a);
    vec4 air = fog_at(at);
    glow = heat_glow(heat.y, bare_heat, vertex_paint.rgb, at, facing);
#ifndef TEXTURED
    glow += own_lamps;
#endif
#if QUALITY == 0
    own_paint = shade_body(at, facing, own_paint, own_finish) * air.a;
    own_lamps *= air.a;
    glow = glow * air.a + air.rgb;
#else
    position = at;
    normal = facing;
    finish = own_finish;
    fog = air;
#ifdef HELD
    grain = grain_at(3.0 * vertex_position);
#else
    grain = grain_at(vertex_position);
#endif
#endif
#if QUALITY > 0 || defined(TEXTURED)
    paint = own_paint;
#else
    glow += own_paint;
#endif
#ifdef TEXTURED
    uv = vertex_uv;
    maps = vertex_maps;
    lamps = own_lamps;
#endif
#ifdef HORDE
    level = figure.x;
    presence = heat.z;
#endif
    gl_Position = view_projection * vec4(at, 1.0);
}

#else

layout(location = 0) out vec4 colour;

void main() {
#if QUALITY > 0 || defined(TEXTURED)
    vec3 own_paint = paint, own_glow = glow;
#else
    vec3 own_paint = vec3(0.0), own_glow = glow;
#endif
#if QUALITY > 0
    vec2 own_finish = finish;
#ifndef FAR
    weather(grain, position, normal, own_paint, own_finish);  // it takes derivatives, so before any discard
#endif
#endif
#ifdef TEXTURED
    apply_coat(uv, maps, lamps, own_paint, own_glow);
#endif
#ifdef HELD
    own_glow += energy * 6.0 * square(saturate(1.0 - inside / 0.03));
#endif
#ifdef HORDE
    int kept = samples_kept(level, lod, 1.0);
    if (kept == 0 || (presence == 1.0 && is_in_the_way())) discard;
#if QUALITY == 2
    gl_SampleMask[0] = kept;
#endif
#endif
#if QUALITY == 0
    colour = vec4(own_paint + own_glow, 1.0);
#else
    colour = vec4((shade_body(position, normal, own_paint, own_finish) + own_glow) * fog.a + fog.rgb, 1.0);
#endif
}

#endif
