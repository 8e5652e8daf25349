// The glow of the air round each street lamp. From far away it is all that shows of one.

VARYING vec2 place;  // from -1 to 1
flat VARYING vec3 light;

#ifdef VERTEX

layout(location = 0) in vec3 lamp;
layout(location = 0) uniform float reach;  // m

void main() {
    const float radius = 1.6;  // m
    vec3 to_eye = eye - lamp;
    float distance = max(length(to_eye), 0.01);
    // Never so small that it would sparkle.
    float shown = max(radius, 3.5 * pixel_size * distance);
    place = quad_corner(gl_VertexID) * 2.0 - 1.0;
    light = street_lamp_colour * fog_at(lamp).a * smoothstep(1.0, 5.0, distance) * mix(0.5, 5.0, saturate(distance / 500.0)) *
            sqrt(radius / shown) * saturate(4.0 - 4.0 * distance / reach);
    // It stands before its lamp, so that the post and a wall beside it do not cut it.
    float nearer = min(radius / distance, 0.5);
    vec3 corner = lamp + (eye_right * place.x + eye_up * place.y) * shown;
    gl_Position = view_projection * vec4(mix(corner, eye, nearer), 1.0);
}

#else

layout(location = 0) out vec4 colour;

void main() {
    float away = dot(place, place);
    colour = vec4(light * square(saturate(1.0 - away)) / (1.0 + 22.0 * away), 0.0);
}

#endif
