// Townspeople: each piece of their wardrobe is instanced, skinned from a table of baked poses, and dyed for its wearer.
// FAR follows one joint in one frame.
// variants: FAR
// uses: common/figures.glsl

// As in model.glsl, the low preset lights vertices.
#if QUALITY > 0
VARYING vec3 position;
VARYING vec3 normal;
VARYING vec4 paint;  // and roughness
VARYING float clearness;
#endif
VARYING vec3 glow;
flat VARYING vec2 share;  // it has the pixels whose dither lies between these

// The blue of a shaded street would drain faces and clothes, so they get a little warmth. It comes from above the
// eye and to one side, since light from the eye itself would flatten them.
vec3 shade_person(vec3 at, vec3 facing, vec4 own_paint) {
    vec3 to_eye = unit(eye - at);
    vec3 to_lamp = unit(0.6 * to_eye + vec3(-to_eye.z, 0.7, to_eye.x));
    float warmth = square(saturate(0.35 + 0.65 * dot(unit(facing), to_lamp)));
    return 0.85 * shade_body(at, facing, own_paint.rgb, vec2(0.0, own_paint.a)) + own_paint.rgb * vec3(0.55, 0.38, 0.2) * warmth;
}

#ifdef VERTEX

layout(location = 0) in vec4 vertex_position;  // and the share of its second joint
layout(location = 1) in vec4 vertex_normal;    // and roughness
layout(location = 2) in vec4 vertex_paint;     // and 1 if that is light that it gives
layout(location = 3) in uvec3 keys;            // two joints and a material

// See Passerby in render/civilians/throng.hpp.
layout(location = 4) in vec4 placement;  // position and scale
layout(location = 5) in vec4 bearing;    // heading, breadth and presence
layout(location = 6) in vec3 frames;
layout(location = 7) in vec4 doing;  // the slope that they are on, how far they are bent over a phone, and their dissolve
layout(location = 8) in uint skin_dye;
layout(location = 9) in uvec4 other_dyes;

vec3 dye_of(uint material) {
    uvec4 chosen = other_dyes * uvec4(equal(uvec4(material), uvec4(1, 2, 3, 4)));
    uint dye = material == 0u ? skin_dye : material > 4u ? 0xffffffu : chosen.x + chosen.y + chosen.z + chosen.w;
    vec3 encoded = unpackUnorm4x8(dye).bgr;
    return encoded * encoded * (0.7 + 0.3 * encoded);
}

void follow(uint frame, uint index, float weight, inout vec3 at, inout vec3 facing) {
    if (weight <= 0.0) return;
    Joint joint = joint_at(frame, index);
    at += moved_by(joint, vertex_position.xyz) * weight;
    facing += rotate(joint.rotation, vertex_normal.xyz) * weight;
}

void add_frame(uint frame, float weight, inout vec3 at, inout vec3 facing) {
    follow(frame, keys.x, weight * (1.0 - vertex_position.w), at, facing);
    follow(frame, keys.y, weight * vertex_position.w, at, facing);
}

void skin(inout vec3 at, inout vec3 facing) {
#if defined(FAR)
    follow(uint(frames.x + 0.5), keys.x, 1.0, at, facing);
#else
#if QUALITY == 0
    add_frame(uint(frames.x + 0.5), 1.0 - frames.z, at, facing);
#else
    add_frame(uint(frames.x), (1.0 - fract(frames.x)) * (1.0 - frames.z), at, facing);
    add_frame(uint(frames.x) + 1u, fract(frames.x) * (1.0 - frames.z), at, facing);
#endif
    add_frame(uint(frames.y + 0.5), frames.z, at, facing);
#endif
}

vec3 headed(vec3 v) { return vec3(v.x * bearing.y + v.z * bearing.x, v.y, v.z * bearing.y - v.x * bearing.x); }

// In the model's space, from where a phone is held to be read.
vec3 phone_light(vec3 at, vec3 facing) {
    vec3 to_phone = vec3(-0.04, 1.38, 0.36) - at;
    return vec3(0.3, 0.75, 1.7) * doing.y * saturate(dot(unit(facing), unit(to_phone))) * fade_out(0.15, 0.42, length(to_phone));
}

void main() {
    vec3 at = vec3(0.0), facing = vec3(0.0);
    skin(at, facing);
    vec3 screen_light = phone_light(at, facing);
    // The feet follow a hill, and the body above the hips stays upright.
    at.y += doing.x * at.z * saturate(1.0 - at.y / 0.9);
    at = placement.xyz + headed(at * vec3(bearing.z, 1.0, 1.0)) * placement.w;
    facing = headed(facing);
    vec4 own_paint = vec4(vertex_paint.rgb * dye_of(keys.z) * (1.0 - vertex_paint.a), vertex_normal.w);
    vec4 air = fog_at(at);
    glow = (vertex_paint.rgb * vertex_paint.a + own_paint.rgb * screen_light) * air.a + air.rgb;
#if QUALITY == 0
    glow += shade_person(at, facing, own_paint) * air.a;
#else
    position = at;
    normal = facing;
    paint = own_paint;
    clearness = air.a;
#endif
    share = bearing.w * (doing.w > 0.0 ? vec2(0.0, doing.z) : vec2(doing.z, 1.0));
    gl_Position = view_projection * vec4(at, 1.0);
}

#else

layout(location = 0) out vec4 colour;

void main() {
    // The whole person thins out at once, so a pixel that loses their face never shows what is behind it.
    if (dissolve_grain() < share.x || dissolve_grain() >= share.y) discard;
#if QUALITY == 0
    colour = vec4(glow, 1.0);
#else
    colour = vec4(shade_person(position, normal, paint) * clearness + glow, 1.0);
#endif
}

#endif
