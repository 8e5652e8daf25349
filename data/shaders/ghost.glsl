// A replay's runner: a hologram that is brightest at its outline and its seams, and fades out of your face.
// uses: common/figures.glsl

VARYING vec3 position;
VARYING vec3 normal;
VARYING vec4 look;  // how solid its material is, whether that is a seam, its height in the model, and how much is shown

#ifdef VERTEX

layout(location = 0) in vec3 vertex_position;
layout(location = 1) in vec3 vertex_normal;
layout(location = 2) in vec4 vertex_paint;
layout(location = 3) in vec4 vertex_glow;
layout(location = 4) in uvec4 joints;
layout(location = 5) in vec4 weights;
layout(location = 8) in vec4 middle;
layout(location = 11) in vec3 presence;

invariant gl_Position;

void main() {
    Joint first = joint_at(0u, joints.x), second = joint_at(0u, joints.y);
    position = mix(moved_by(first, vertex_position), moved_by(second, vertex_position), weights.y);
    normal = mix(rotate(first.rotation, vertex_normal), rotate(second.rotation, vertex_normal), weights.y);
    float shown = presence.x * smoothstep(1.0, 2.8, distance(middle.xyz, eye));
    look = vec4(vertex_paint.r, vertex_glow.r, vertex_position.y, shown);
    // One that cannot be seen leaves no depth either.
    gl_Position = shown > 0.0 ? view_projection * vec4(position, 1.0) : vec4(0.0, 0.0, -1.0, 1.0);
}

#else

layout(location = 1) uniform float strength;
layout(location = 0) out vec4 colour;

void main() {
    vec3 facing = unit(normal);
    float range = distance(position, eye);
    float rim = square(1.0 - saturate(dot(facing, unit(eye - position))));
    // Scan lines, which even out before they would shimmer, and a slow band that climbs it.
    float lines = mix(0.5 + 0.5 * sin(position.y * 170.0 - time * 9.0), 0.5, saturate(range * pixel_size * 70.0 - 0.3));
    float band = fifth_power(fract(look.z * 0.45 - time * 0.6));
    float form = 0.08 + 0.42 * square(saturate(0.5 + 0.5 * dot(facing, unit(vec3(0.0, 1.0, 0.0) - 0.6 * on_billboard(position, vec2(1.0, 0.0))))));
    float glow = look.x * (form * (0.65 + 0.7 * lines) + 0.3 * band) + 1.7 * rim * (0.4 + 0.6 * look.x);
    // From afar it is a few pixels, which must still catch the eye.
    glow += 0.9 * smoothstep(10.0, 50.0, range);
    vec3 light = energy * glow + vec3(0.15, 0.4, 0.5) * square(rim) + look.y * vec3(0.25, 1.5, 2.2);
    colour = vec4(light, 0.62) * look.w * strength;
}

#endif
