// The soft dark under a civilian's feet, which sets them on the ground where no sun casts a shadow.

VARYING vec2 place;
flat VARYING float strength;

#ifdef VERTEX

layout(location = 0) in vec4 feet;  // and how much of them shows

void main() {
    const float radius = 0.55;  // m
    place = quad_corner(gl_VertexID) * 2.0 - 1.0;
    strength = 0.62 * feet.w * fog_at(feet.xyz).a;
    vec3 at = feet.xyz + vec3(place.x, 0.0, place.y) * radius;
    // It tips up toward the eye, or from below on a hill it would be seen edge on.
    at.y += 0.14 * dot(at - feet.xyz, unit(feet.xyz - eye));
    // Sliding toward the eye leaves it where it was in the picture, but clear of a slope or a kerb.
    at = mix(at, eye, min(0.9 / max(distance(at, eye), 0.01), 0.5));
    gl_Position = view_projection * vec4(at, 1.0);
}

#else

layout(location = 0) out vec4 colour;

void main() { colour = vec4(0.0, 0.0, 0.0, strength * square(saturate(1.0 - dot(place, place)))); }

#endif
