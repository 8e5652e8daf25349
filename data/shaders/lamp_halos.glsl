// The glow of the air round each street lamp. From far away it is all that shows of one.

VARYING vec2 place;  // from -1 to 1
flat VARYING vec3 light;

#ifdef VERTEX

layout(location = 0) in vec4 lamp_and_nearest;  // one with no post shows only from further than that
layout(location = 0) uniform float reach;  // m

void main() {
    const float radius = 1.6;  // m
    vec3 lamp = lamp_and_nearest.xyz;
    float nearest = lamp_and_nearest.w;
    float distance = max(length(eye - lamp), 0.01);
    // Never so small that it would sparkle.
    float shown = max(radius, 3.5 * pixel_size * distance);
    place = quad_corner(gl_VertexID) * 2.0 - 1.0;
    light = street_lamp_colour * fog_at(lamp).a * smoothstep(nearest, 2.0 * nearest, distance) * saturate(4.0 - 4.0 * distance / reach);
    // Far off it stands for the lamp itself, which is far brighter, and some are brighter than others.
    float brilliance = 1.5 + 6.0 * square(hash(floatBitsToUint(lamp.xz)));
    light *= mix(0.5, brilliance, saturate(distance / 500.0)) * pow(radius / shown, 0.75);
    // It stands before its lamp, so that the post and a wall beside it do not cut it.
    float nearer = min(radius / distance, 0.5);
    vec3 corner = lamp + on_billboard(lamp, place) * shown;
    gl_Position = view_projection * vec4(mix(corner, eye, nearer), 1.0);
}

#else

layout(location = 0) out vec4 colour;

void main() {
    float away = dot(place, place);
    colour = vec4(light * square(saturate(1.0 - away)) / (1.0 + 22.0 * away), 0.0);
}

#endif
