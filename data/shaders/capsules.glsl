// A limb's shadow: the outline of its capsule as the sun sees it, on one quad.

VARYING vec2 place;        // m along and across the capsule, from its middle
flat VARYING vec2 extent;  // half its length, and its radius

#ifdef VERTEX

layout(location = 0) in vec4 first;  // and the radius
layout(location = 1) in vec3 second;

void main() {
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
