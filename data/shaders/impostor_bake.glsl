// Draws one pose of one kind into a layer of the impostors' atlas, with an instance for each cell.
// variants: TEXTURED CUT_OUT
// uses: common/figures.glsl

VARYING vec3 normal;
VARYING vec3 paint;
VARYING vec3 lamps;
VARYING vec2 uv;
flat VARYING vec4 maps;  // as in model.glsl, and how metallic it is

#ifdef VERTEX

layout(location = 0) in vec3 vertex_position;
layout(location = 1) in vec3 vertex_normal;
layout(location = 2) in vec4 vertex_paint;
layout(location = 3) in vec4 vertex_glow;
layout(location = 4) in uvec4 joints;
layout(location = 5) in vec4 weights;
layout(location = 6) in vec2 vertex_uv;
layout(location = 7) in vec3 vertex_maps;
layout(location = 9) in vec4 turn;  // into the cell's view

layout(std430, binding = 3) readonly buffer Outlines { vec4 outlines[]; };
layout(location = 1) uniform uvec2 pose;  // its layer and its frame
layout(location = 2) uniform vec3 kind;   // its height, its reach, and the brightness of its brightest lamp

void main() {
    Joint joint = joint_at(pose.y, joints.x);
    vec3 at = moved_by(joint, vertex_position) * weights.x;
    for (int i = 1; i < 4 && weights[i] > 0.0; ++i) at += moved_by(joint_at(pose.y, joints[i]), vertex_position) * weights[i];
    at = rotate(turn, at - vec3(0.0, 0.5 * kind.x, 0.0));
    normal = rotate(turn, rotate(joint.rotation, vertex_normal));
    paint = vertex_paint.rgb * paint_at_height(vertex_position.y);
    lamps = vertex_glow.rgb / kind.z;
    uv = vertex_uv;
    maps = vec4(vertex_maps, vertex_paint.a);
    vec4 outline = outlines[pose.x * 64u + uint(gl_InstanceID)];
    vec2 cell = vec2(gl_InstanceID % 8, gl_InstanceID / 8);
    gl_Position = vec4((cell + 0.5 + 0.5 * (at.xy - outline.xy) / outline.zw) / 4.0 - 1.0, 0.5 + 0.2 * at.z / kind.y, 1.0);
}

#else

// Both are zero where there is no body, so mipmaps come out weighted by the first one's alpha.
layout(location = 0) out vec4 painted;
layout(location = 1) out vec4 relief;

void main() {
    vec3 own_paint = paint, glow = lamps;
#ifdef TEXTURED
    glow = vec3(0.0);
    apply_coat(uv, maps.xyz, lamps, own_paint, glow);
#endif
    painted = vec4(sqrt(max(own_paint, 0.0)), 1.0);
    relief = vec4(0.5 + 0.5 * unit(normal).xy, length(glow), maps.w);
}

#endif
