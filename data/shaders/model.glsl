// Instanced models, skinned from a table of baked poses. FAR follows one joint in one frame; RIGID has no skin.
// variants: FAR RIGID

VARYING vec3 position;
VARYING vec3 normal;
VARYING vec3 paint;
VARYING vec3 glow;
VARYING vec2 finish;  // metallic, roughness
VARYING vec4 fog;

#ifdef VERTEX

layout(location = 0) in vec3 vertex_position;
layout(location = 1) in vec3 vertex_normal;
layout(location = 2) in vec4 vertex_paint;  // and metallic
layout(location = 3) in vec4 vertex_glow;   // and roughness
layout(location = 4) in uvec4 joints;
layout(location = 5) in vec4 weights;

layout(location = 6) in vec4 placement;  // position and scale
layout(location = 7) in vec4 rotation;
layout(location = 8) in vec3 frames;     // its frame, the frame that it is leaving, and how much of that is left
layout(location = 9) in vec3 heat;       // how brightly its lamps burn, how hot its body is, and how charred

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
    // Far away the plates give way to the lamps.
    paint = vertex_paint.rgb * (1.0 - 0.55 * smoothstep(20.0, 90.0, distance(placement.xyz, eye))) * (1.0 - heat.z);
    // Heat shows on the dark body under the plates, most of all at its edges.
    float edge = 1.0 - abs(dot(unit(normal), unit(eye - position)));
    glow = vertex_glow.rgb * heat.x + vec3(1.0, 0.13, 0.012) * heat.y * (0.25 + edge * edge) * square(saturate(1.0 - 1.8 * vertex_paint.g));
    finish = vec2(vertex_paint.a, vertex_glow.a);
    fog = fog_at(position);
    gl_Position = view_projection * vec4(position, 1.0);
}

#else

layout(location = 0) out vec4 colour;

void main() {
    vec3 facing = unit(normal);
    vec3 light = shade(Surface(position, facing, paint, finish.x, finish.y, 1.0, terrain_sunlight(position, facing)));
    // A rim of sky and a little light from the eye keep a body readable in shadow, against the next one.
    float head_on = saturate(dot(facing, unit(eye - position)));
    light += sky_light * (0.6 * paint + 0.04) * square(square(1.0 - head_on)) + paint * 0.1 * head_on;
    colour = vec4((light + glow) * fog.a + fog.rgb, 1.0);
}

#endif
