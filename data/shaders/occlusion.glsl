// Darkens a body where another stands just in front of it, so that a pack has depth. It looks at the depth in
// opposite pairs of places, whose mean on a plane is the middle's own, so it needs no normals.
// variants: MULTISAMPLED
// uses: common/screen.glsl

#ifdef FRAGMENT

layout(location = 0) out vec4 colour;

const float reach = 0.4;  // m
const int pairs = QUALITY == 2 ? 10 : 6;

// In metres ahead of the eye.
float solid_at(vec2 offset) { return metres_ahead(depth_at(ivec2(gl_FragCoord.xy + offset), 0)); }

// What is far in front, or is the weapon, shades nothing.
float overhang(float here, float there) { return there < mix(0.1, 0.8, in_vr) ? 0.0 : clamp(here - there, -0.6 * reach, reach) * fade_out(1.2, 2.6, here - there); }

void main() {
    float here = solid_at(vec2(0.0)), jitter = dither(), shaded = 0.0;
    float radius = min(reach / (pixel_size * here), 0.1 * picture_size.y);
    for (int i = 0; i < pairs; ++i) {
        float angle = 2.39996 * float(i) + pi * jitter, share = (float(i) + 0.5 + 0.5 * jitter) / float(pairs);
        vec2 offset = vec2(cos(angle), sin(angle)) * radius * share;
        shaded += saturate((overhang(here, solid_at(offset)) + overhang(here, solid_at(-offset)) - 0.03) / (reach * (0.4 + share)));
    }
    // Each pixel of a square of four has looked in other places, so those on one surface share what they found.
    vec2 toward = 1.0 - 2.0 * vec2(ivec2(gl_FragCoord.xy) & 1);
    vec2 share = 0.5 * toward * step(abs(vec2(dFdxFine(here), dFdyFine(here))), vec2(0.03 * here));
    shaded += dFdxFine(shaded) * share.x;
    shaded += dFdyFine(shaded) * share.y;
    colour = vec4(0.0, 0.0, 0.0, min(1.35 * shaded / float(pairs), 0.8) * fade_out(25.0, 60.0, here));
}

#endif
