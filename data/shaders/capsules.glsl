// A limb's shadow: the outline of its capsule as the sun sees it, on one quad. POSED draws every limb of each figure.
// variants: POSED
// uses: common/figures.glsl

VARYING vec2 place;        // m along and across the capsule, from its middle
flat VARYING vec2 extent;  // half its length, and its radius

#ifdef VERTEX

#ifdef POSED
layout(location = 0) in vec4 placement;  // position and scale
layout(location = 1) in vec4 rotation;
layout(location = 2) in vec3 frames;
layout(location = 3) in float level;  // its LOD; the shadow thins away as that leaves 1

struct Bone {
    vec3 first;
    float radius;
    vec3 second;
    uint joint;
};
layout(std430, binding = 2) readonly buffer Bones { Bone bones[]; };

// As Species::capsule has it.
vec3 posed(vec3 point, uint joint) {
    vec3 at = mix(moved_by(joint_at(uint(frames.x + 0.5), joint), point), moved_by(joint_at(uint(frames.y + 0.5), joint), point), frames.z);
    return placement.xyz + rotate(rotation, at * placement.w);
}
#else
layout(location = 0) in vec4 first;  // and the radius
layout(location = 1) in vec3 second;
#endif

void main() {
#ifdef POSED
    Bone bone = bones[gl_VertexID / 4];
    vec4 first = vec4(posed(bone.first, bone.joint), bone.radius * placement.w * saturate(2.0 - level));
    vec3 second = posed(bone.second, bone.joint);
#endif
    vec3 axis = second - first.xyz;
    float depth = dot(axis, sun_direction);
    vec3 flat_axis = axis - sun_direction * depth + vec3(sun_direction.z, 0.0, -sun_direction.x) * 1e-3;
    vec3 along = unit(flat_axis);
    extent = vec2(0.5 * length(flat_axis), first.w);
    vec2 corner = quad_corner(gl_VertexID) * 2.0 - 1.0;
    place = corner * vec2(extent.x + extent.y, extent.y);
    vec3 at = 0.5 * (first.xyz + second) + along * place.x + cross(sun_direction, along) * place.y +
              sun_direction * (0.5 * depth * corner.x + first.w);
    gl_Position = body_shadow_matrix * vec4(at, 1.0);
}

#else

void main() {
    if (length(vec2(max(abs(place.x) - extent.x, 0.0), place.y)) > extent.y) discard;
}

#endif
