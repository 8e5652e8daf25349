// The blade's ribbons. They add light, and only the rim covers a little, to stay cyan against sparks.

// The share of the way out to the rim, times the distance from the eye, and that distance. Their ratio runs
// evenly across the screen, however much nearer the inner side is.
VARYING vec2 outward;
VARYING vec2 life;  // age and strength

#ifdef VERTEX

layout(location = 0) in vec4 from_rim;    // and age
layout(location = 1) in vec4 from_inner;  // and strength
layout(location = 2) in vec4 to_rim;
layout(location = 3) in vec4 to_inner;

void main() {
    vec2 corner = quad_corner(gl_VertexID);
    vec4 rim = mix(from_rim, to_rim, corner.x);
    vec4 inner = mix(from_inner, to_inner, corner.x);
    vec3 at = mix(inner.xyz, rim.xyz, corner.y);
    outward = vec2(corner.y, 1.0) * max(distance(at, eye), 1e-3);
    life = vec2(rim.w, inner.w);
    gl_Position = view_projection * vec4(at, 1.0);
}

#else

layout(location = 0) out vec4 colour;

void main() {
    // With multisampling, a fragment's centre may be outside its triangle.
    float across = saturate(outward.x / max(outward.y, 1e-3));
    float young = saturate(1.0 - life.x);
    // Fine lines follow the arc, and the gaps between them open as it ages.
    float lines = 0.5 + 0.25 * sin(across * 43.0) + 0.25 * sin(across * 97.0 + 1.0);
    lines = mix(lines, 0.5, saturate(fwidth(across) * 30.0));
    float sheet = across * across * mix(lines * lines * 1.5, 0.8, young * young) + 0.25 * across * fifth_power(young);
    float rim = smoothstep(0.8, 0.95, across);
    vec3 light = energy * (1.1 * sheet * young + 3.0 * rim * young) + vec3(2.2, 2.6, 2.6) * square(rim * young * young);
    float shown = young * fade_out(0.95, 1.0, across) * saturate(life.y) * smoothstep(0.35, 0.8, outward.y);
    colour = vec4(light * glare_share(), 0.9 * smoothstep(0.55, 0.9, across)) * shown;
}

#endif
