// Where a view::Panel hangs, what shape it is, and what hides it. Places on it are in its list's units from its
// middle, with y downward. A list that is drawn flat uses only the first two uniforms.

layout(location = 0) uniform vec2 half_canvas;
layout(location = 1) uniform float opacity;
layout(location = 2) uniform vec3 panel_middle;
layout(location = 3) uniform vec3 panel_across;  // m for each unit
layout(location = 4) uniform vec3 panel_down;
layout(location = 5) uniform float hidden_within;
layout(location = 6) uniform vec2 canvas_pixels;

vec3 in_the_world(vec2 at) { return panel_middle + panel_across * at.x + panel_down * at.y; }

// The cosine of the angle from which that place is seen, which is negative from behind.
float squareness(vec2 at) { return dot(unit(cross(unit(panel_down), unit(panel_across))), unit(eye - in_the_world(at))); }

// It fades as it turns edge on, before its letters would shimmer.
float panel_opacity() { return opacity * smoothstep(0.03, 0.2, squareness(vec2(0.0))); }

// The most that a pixel spans there.
float units_in_a_pixel(vec2 at) {
    float metres = distance(eye, in_the_world(at)) * (view_edges.w - view_edges.y) / canvas_pixels.y;
    return metres / (length(panel_down) * max(squareness(at), 0.1));
}

float corner_cut() { return 1.3 * sqrt(half_canvas.y); }

// Negative inside. The top left and bottom right corners are cut off, the way that the lettering leans.
float beyond_the_edge(vec2 at) {
    vec2 beyond = abs(at) - half_canvas;
    float cut = corner_cut() * (at.x * at.y > 0.0 ? 1.0 : 0.25);
    return max(max(beyond.x, beyond.y), (beyond.x + beyond.y + cut) * 0.7071);
}

#ifdef FRAGMENT

// The share of this pixel that nothing is in front of. The world may have been drawn smaller, so this is blended
// between four of its texels, as its picture was.
float unhidden() {
    const float slack = 0.008;  // m, so that what it lies on does not flicker through
    if (hidden_within <= 0.0) return 1.0;
    float away = 1.0 / gl_FragCoord.w;
    float limit = gl_FragCoord.z * away / max(min(away - slack, hidden_within), 1e-3);
    vec2 at = gl_FragCoord.xy * (picture_size / canvas_pixels) - 0.5;
    float clear = 0.0;
    for (int corner = 0; corner < 4; ++corner) {
        vec2 texel = floor(at) + quad_corner(corner);
        vec2 weight = 1.0 - abs(at - texel);
        for (int i = 0; i < depth_samples(); ++i) clear += weight.x * weight.y * step(depth_at(ivec2(texel), i), limit);
    }
    return clear / float(depth_samples());
}

#endif
