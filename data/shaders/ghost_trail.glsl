// The line of light behind a ghost. It turns to face the eye, and thins and fades with age.

VARYING vec3 position;
VARYING vec2 place;  // across it, from -1 to 1, and its age

#ifdef VERTEX

layout(location = 0) in vec4 from;  // and age
layout(location = 1) in vec4 to;
layout(location = 2) in vec3 from_way;
layout(location = 3) in vec3 to_way;

void main() {
    vec2 corner = quad_corner(gl_VertexID);
    vec4 point = mix(from, to, corner.x);
    vec3 across = unit(cross(mix(from_way, to_way, corner.x), point.xyz - eye));
    float half_width = max(0.17 * (1.0 - 0.6 * point.w), 3.0 * pixel_size * distance(point.xyz, eye));
    place = vec2(2.0 * corner.y - 1.0, point.w);
    position = point.xyz + across * place.x * half_width;
    gl_Position = view_projection * vec4(position, 1.0);
}

#else

layout(location = 0) out vec4 colour;

void main() {
    float inward = saturate(1.0 - abs(place.x));
    float young = saturate(1.0 - place.y);
    float shown = young * young * smoothstep(0.0, 0.05, place.y) * smoothstep(1.4, 4.0, distance(position, eye));
    vec3 light = energy * (1.1 * inward * inward + 2.5 * fifth_power(inward)) + vec3(1.0) * square(fifth_power(inward)) * young;
    colour = vec4(light, 0.45 * inward * inward) * shown;
}

#endif
