// The dark glass behind a panel in a headset, with a lit rim just outside it.
// variants: MULTISAMPLED
// uses: common/panel.glsl

VARYING vec2 place;
flat VARYING float shown;

#ifdef VERTEX

void main() {
    place = (2.0 * quad_corner(gl_VertexID) - 1.0) * (half_canvas + corner_cut());
    shown = panel_opacity();
    gl_Position = shown > 0.0 ? view_projection * vec4(in_the_world(place), 1.0) : vec4(2.0, 2.0, 0.0, 1.0);
}

#else

layout(location = 0) out vec4 colour;

// The share of a pixel that lies between two values of something that changes by `pixel` across it.
float between(float from, float to, float value, float pixel) { return saturate((value - from) / pixel + 0.5) - saturate((value - to) / pixel + 0.5); }

void main() {
    const vec3 rim_light = vec3(0.33, 0.9, 1.0);
    float beyond = beyond_the_edge(place);
    float pixel = max(length(vec2(dFdx(beyond), dFdy(beyond))), 1e-4);
    float cut = corner_cut();
    vec2 share = place / half_canvas;

    vec3 glass = mix(vec3(0.05, 0.075, 0.15), vec3(0.012, 0.022, 0.055), saturate(0.5 + 0.42 * share.y + 0.12 * share.x));
    glass += rim_light * 0.06 * exp(min(beyond, 0.0) / cut);
    vec2 off_line = abs(fract(place / 40.0 + 0.5) - 0.5) * 40.0;
    vec2 lines = max(1.0 - off_line / max(fwidth(place), 1.0), 0.0) / max(fwidth(place), 1.0);
    glass += rim_light * 0.03 * max(lines.x, lines.y) * saturate(dot(share, share) - 0.35);
    glass += against_banding();
    colour = vec4(glass, 1.0) * 0.94 * saturate(0.5 - (beyond - 1.0) / pixel);

    // The rim is heavier round the two cut corners.
    vec2 from_corner = half_canvas - abs(place);
    float bracket = place.x * place.y > 0.0 ? fade_out(3.0 * cut, 3.0 * cut + pixel, max(from_corner.x, from_corner.y)) : 0.0;
    float rim = between(0.0, mix(1.5, 1.5 + 0.14 * cut, bracket), beyond, pixel) * mix(0.5, 1.0, bracket);
    float glow = (0.1 + 0.12 * bracket) * square(saturate(1.0 - abs(beyond) / (0.6 * cut)));
    colour = mix(colour, vec4(rim_light, 1.0), max(rim, glow)) * shown * unhidden();
}

#endif
