// Instanced models, skinned from a table of baked poses. FAR follows one joint in one frame; RIGID has no skin.
// variants: FAR RIGID TEXTURED CUT_OUT

VARYING vec3 position;
VARYING vec3 normal;
VARYING vec3 paint;
VARYING vec3 glow;
VARYING vec2 finish;  // metallic, roughness
VARYING vec4 fog;
#ifdef TEXTURED
VARYING vec2 uv;
flat VARYING vec3 maps;  // the layers of its colour and its lamps, and its alpha cut-off
flat VARYING vec3 lamps;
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
layout(location = 11) in vec3 heat;       // how brightly its lamps burn, how hot its body is, and how charred

layout(location = 1) uniform float bare_heat;

#ifndef RIGID
struct Joint {
    vec4 rotation, position;
};
layout(std430, binding = 1) readonly buffer Poses { Joint poses[]; };
layout(location = 0) uniform uint joint_count;

void add_joint(uint frame, uint index, float weight, inout vec3 at, inout vec3 facing) {
    Joint joint = poses[frame * joint_count + index];
    at += (rotate(joint.rotation, vertex_position) + joint.position.xyz) * weight;
    facing += rotate(joint.rotation, vertex_normal) * weight;
}

void add_pose(uint frame, float weight, inout vec3 at, inout vec3 facing) {
    for (int i = 0; i < 4 && weight * weights[i] > 0.0; ++i) add_joint(frame, joints[i], weight * weights[i], at, facing);
}
#endif

void main() {
    vec3 at = vec3(0.0), facing = vec3(0.0);
#if defined(RIGID)
    at = vertex_position;
    facing = vertex_normal;
#elif defined(FAR)
    add_joint(uint(frames.x), joints.x, 1.0, at, facing);
#else
    float between = QUALITY == 0 ? 0.0 : fract(frames.x);
    add_pose(uint(frames.x), (1.0 - between) * (1.0 - frames.z), at, facing);
    add_pose(uint(frames.x) + 1u, between * (1.0 - frames.z), at, facing);
    add_pose(uint(frames.y), frames.z, at, facing);
#endif
    position = placement.xyz + rotate(rotation, at * placement.w);
    normal = rotate(rotation, facing);
    paint = vertex_paint.rgb * paint_seen_from(distance(placement.xyz, eye)) * paint_under_heat(heat.y, bare_heat) * (1.0 - heat.z);
    glow = heat_glow(heat.y, bare_heat, vertex_paint.rgb, position, normal);
#ifdef TEXTURED
    uv = vertex_uv;
    maps = vertex_maps;
    lamps = vertex_glow.rgb * heat.x;
#else
    glow += vertex_glow.rgb * heat.x;
#endif
    finish = vec2(vertex_paint.a, vertex_glow.a);
    fog = fog_at(position);
    gl_Position = view_projection * vec4(position, 1.0);
}

#else

layout(location = 0) out vec4 colour;

void main() {
    vec3 own_paint = paint, own_glow = glow;
#ifdef TEXTURED
    apply_coat(uv, maps, lamps, own_paint, own_glow);
#endif
    colour = vec4((shade_body(position, normal, own_paint, finish) + own_glow) * fog.a + fog.rgb, 1.0);
}

#endif
