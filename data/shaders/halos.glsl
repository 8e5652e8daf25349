// The glow round a pickup, and the thin shaft above it that shows over the heads of a pack.

VARYING vec2 place;  // m from the pickup, across and up
flat VARYING vec3 light;
flat VARYING float shaft_width;  // m

const float halo_radius = 0.75;  // m
const float shaft_height = 3.0;  // m

#ifdef VERTEX

layout(location = 0) in vec4 centre;  // and scale
layout(location = 1) in vec3 tint;

void main() {
    vec3 to_eye = eye - centre.xyz;
    vec2 corner = quad_corner(gl_VertexID);
    place = vec2((2.0 * corner.x - 1.0) * halo_radius, mix(-halo_radius, shaft_height, corner.y));
    // Never thinner than a pixel, or it would sparkle.
    shaft_width = clamp(1.5 * pixel_size * length(to_eye), 0.05, halo_radius);
    // Up close the model speaks for itself.
    light = tint * fog_at(centre.xyz).a * smoothstep(1.0, 7.0, length(to_eye));
    vec3 across = unit(cross(vec3(0.0, 1.0, 0.0), to_eye));
    gl_Position = view_projection * vec4(centre.xyz + (across * place.x + vec3(0.0, place.y, 0.0)) * centre.w, 1.0);
}

#else

layout(location = 0) out vec4 colour;

void main() {
    float halo = square(square(saturate(1.0 - dot(place, place) / square(halo_radius))));
    float shaft = square(saturate(1.0 - abs(place.x) / shaft_width)) * sqrt(0.05 / shaft_width) *
                  smoothstep(0.3, 0.7, place.y) * square(saturate(1.0 - place.y / shaft_height));
    colour = vec4(light * (0.22 * halo + 1.6 * shaft), 0.0);
}

#endif
