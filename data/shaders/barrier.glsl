// The barrier shows only near the eye, as a patch of hexagons on each of its four walls. With FENCE, each
// instance is a triangle of a level's own fence.
// variants: FENCE

const float reach = 7.0;  // m

VARYING vec3 position;
VARYING vec2 place;

#if defined(VERTEX) && defined(FENCE)

layout(location = 0) in mat3 corners;

void main() {
    vec3 normal = unit(cross(corners[1] - corners[0], corners[2] - corners[0]));
    vec3 along = abs(normal.y) > 0.9 ? vec3(1.0, 0.0, 0.0) : unit(vec3(normal.z, 0.0, -normal.x));
    position = corners[min(gl_VertexID, 2)];
    place = vec2(dot(position, along), dot(position, cross(normal, along))) * 1.6;
    gl_Position = view_projection * vec4(position, 1.0);
}

#elif defined(VERTEX)

void main() {
    vec3 outward = gl_InstanceID < 2 ? vec3(1.0, 0.0, 0.0) : vec3(0.0, 0.0, 1.0);
    outward *= gl_InstanceID % 2 == 0 ? 1.0 : -1.0;
    vec3 along = outward.zyx;
    float gap = arena_reach - dot(eye, outward);
    vec2 corner = (quad_corner(gl_VertexID) * 2.0 - 1.0) * sqrt(max(reach * reach - gap * gap, 0.0));
    position = eye + outward * gap + along * corner.x + vec3(0.0, corner.y, 0.0);
    place = vec2(dot(position, along), position.y) * 1.6;
    gl_Position = view_projection * vec4(position, 1.0);
}

#else

layout(location = 0) out vec4 colour;

void main() {
    float to_edge = 0.5 - out_in_hexagon(place);
    float edge = saturate(1.0 - to_edge / max(0.012, 1.2 * fwidth(to_edge)));
    float near = square(saturate(1.0 - distance(position, eye) / reach));
    float pulse = 0.75 + 0.25 * sin(position.y * 2.0 - time * 3.0);
    colour = vec4(energy * near * pulse * (1.5 * edge + 0.2 * square(1.0 - 2.0 * to_edge)), 0.0);
}

#endif
