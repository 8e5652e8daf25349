// The cool veil round the picture while time is slow.

VARYING vec2 place;

#ifdef VERTEX

void main() {
    vec2 corner = screen_corner(gl_VertexID);
    place = corner - (2.0 * lens_centre() - 1.0);
    gl_Position = vec4(corner, 1.0, 1.0);
}

#else

layout(location = 0) uniform float focus;
layout(location = 0) out vec4 colour;

void main() {
    float cover = focus * (0.06 + 0.62 * smoothstep(0.25, 1.7, dot(place, place)));
    colour = vec4(0.004, 0.03, 0.075, 1.0) * cover;
}

#endif
