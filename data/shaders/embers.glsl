// The glow of each enemy's core, which is what makes a far horde a river of embers.
// GROUND draws it from above instead, into the map of where the horde shades and lights the floor.
// variants: GROUND

VARYING vec2 place;
flat VARYING vec2 strength;  // and the height of its feet

#ifdef VERTEX

layout(location = 0) in vec4 core;  // and its brightness
layout(location = 1) in vec2 body;  // the height of its feet, and its size beside a husk's

void main() {
    place = quad_corner(gl_VertexID) * 2.0 - 1.0;
#ifdef GROUND
    strength = vec2(core.w, body.x);
    gl_Position = vec4((core.xz + place * 1.7 * min(body.y, 3.0) - ground_map_centre.xy) / ground_map_reach, 0.5, 1.0);
#else
    vec3 to_eye = eye - core.xyz;
    float distance = length(to_eye);
    // Never smaller than a pixel, or it would sparkle; up close the model's own lamps take over.
    float radius = max(0.26 * body.y, 1.5 * pixel_size * distance);
    strength = vec2(core.w * smoothstep(8.0, 40.0, distance / body.y) * (0.26 * body.y / radius) * fog_at(core.xyz).a, body.x);
    if (strength.x == 0.0) radius = 0.0;
    vec3 at = core.xyz + to_eye * (0.9 * body.y / max(distance, 1.0)) + on_billboard(core.xyz, place) * radius;
    gl_Position = view_projection * vec4(at, 1.0);
#endif
}

#else

layout(location = 0) out vec4 colour;

void main() {
    float falloff = square(saturate(1.0 - dot(place, place)));
#ifdef GROUND
    float light = falloff * falloff * strength.x;
    colour = vec4(square(saturate(1.0 - 5.0 * dot(place, place))), light, light * strength.y, 0.0);
#else
    colour = vec4(ember * (4.0 * strength.x * falloff * falloff), 0.0);
#endif
}

#endif
