// What the shaders of posed figures share. See render/horde/troupe.hpp.

struct Joint {
    vec4 rotation, position;
};

#ifndef FRAGMENT
layout(std430, binding = 1) readonly buffer Poses { Joint poses[]; };
layout(location = 0) uniform uint joint_count;

Joint joint_at(uint frame, uint index) { return poses[frame * joint_count + index]; }
vec3 moved_by(Joint joint, vec3 point) { return rotate(joint.rotation, point) + joint.position.xyz; }
#endif
