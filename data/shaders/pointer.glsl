// The beam from a hand to the menus, and as a second instance the dot where it ends.

VARYING vec2 place;  // on the beam, m aside and the share along; on the dot, in its radii
flat VARYING int is_dot;

const float widest = 0.0028;  // m from the beam's axis, at the hand

#ifdef VERTEX

layout(location = 0) uniform vec3 from;
layout(location = 1) uniform vec3 to;

void main() {
    const float dot_angle = 0.0042;  // radians, its radius
    vec2 corner = quad_corner(gl_VertexID);
    is_dot = gl_InstanceID;
    vec3 at;
    if (is_dot == 1) {
        place = 3.0 * (2.0 * corner - 1.0);
        at = to + (eye_right * place.x + eye_up * place.y) * dot_angle * distance(eye, to);
    } else {
        at = mix(from, to, corner.y);
        place = vec2((2.0 * corner.x - 1.0) * (widest + 0.01 * distance(eye, at)), corner.y);
        at += unit(cross(unit(to - from), from - eye)) * place.x;
    }
    gl_Position = view_projection * vec4(at, 1.0);
}

#else

layout(location = 0) out vec4 colour;

void main() {
    const vec3 light = vec3(0.55, 0.93, 1.0);
    float pixel = max(length(vec2(dFdx(place.x), dFdy(place.x))), 1e-6);
    if (is_dot == 1) {
        // A dark ring lets it be seen on the highlight too.
        float radius = length(place);
        float core = saturate((1.0 - radius) / pixel + 0.5);
        float ring = 0.85 * saturate((1.7 - radius) / pixel + 0.5);
        colour = mix(vec4(light, 1.0) * 0.5 * fade_out(1.5, 3.0, radius), vec4(0.01, 0.03, 0.07, 1.0), ring);
        colour = mix(colour, vec4(1.0), core);
    } else {
        float reach = widest * mix(1.0, 0.45, place.y);
        float cover = saturate((place.x + reach) / pixel + 0.5) - saturate((place.x - reach) / pixel + 0.5);
        colour = vec4(light, 0.8) * cover * smoothstep(0.0, 0.04, place.y) * mix(0.9, 0.55, place.y);
    }
}

#endif
