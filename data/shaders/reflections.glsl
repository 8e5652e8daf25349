// What the polished floors mirror, traced through the depth at half size. The scene's alpha is 1 less the share
// that a pixel mirrors, and only level floors mirror any. The result's alpha is 1 on those, and weights BLUR's taps.
// variants: MULTISAMPLED BLUR
// uses: common/screen.glsl

#ifdef FRAGMENT

layout(binding = 5) uniform sampler2D source;
layout(location = 0) uniform vec2 used;  // texels of the source
layout(location = 0) out vec4 colour;

#ifdef BLUR

layout(location = 1) uniform vec2 spread;  // texels between taps

void main() {
    // A streak stays upright in the world as a head rolls.
    vec2 upward = in_vr > 0.0 ? unit(vec3(eye_right.y, eye_up.y + 1e-4, 0.0)).xy : vec2(0.0, 1.0);
    colour = vec4(0.0);
    for (int i = 0; i < 4; ++i) colour += 0.25 * sample_part(source, used, gl_FragCoord.xy + (spread.x > 0.0 ? quad_corner(i) - 0.75 : upward * (float(i) - 1.5)) * spread.y);
}

#else

const float weapon_depth = 0.9;  // as in render/renderer.cpp
const int steps = QUALITY == 2 ? 28 : 14;

float depth_at(vec2 pixel) { return depth_at(ivec2(pixel), 0); }

// A pixel and its reversed depth. All three are linear along a ray.
vec3 on_screen(vec3 offset) {
    float ahead = dot(offset, eye_forward);
    return vec3((vec2(dot(offset, eye_right), dot(offset, eye_up)) / ahead - view_edges.xy) / (view_edges.zw - view_edges.xy) * used, near_plane / ahead);
}

// Each square of four by four has each of sixteen values, so the first blur leaves no grain.
float ordered(ivec2 texel) {
    int x = texel.x ^ texel.y;
    return (float((x & 1) << 3 | (texel.y & 1) << 2 | x & 2 | texel.y >> 1 & 1) + 0.5) / 16.0;
}

vec3 light_at(vec2 pixel) {
    vec2 to_edge = min(pixel, used - pixel) / used;
    vec3 light = max(sample_part(source, used, pixel).rgb, 0.0);
    return light / (1.0 + 0.2 * max(light.r, max(light.g, light.b))) * saturate(to_edge.y * 8.0) * saturate(0.6 * (1.0 - in_vr) + to_edge.x * 8.0);
}

vec3 trace(vec3 from, vec3 to, float jitter) {
    // On a screen it can leave only by the top, but a head may be any way up.
    vec2 room = mix(from.xy, used - from.xy, step(from.xy, to.xy)) / max(abs(to.xy - from.xy), 1e-3);
    to = mix(from, to, saturate(in_vr > 0.0 ? min(room.x, room.y) : (used.y - from.y) / max(to.y - from.y, 1e-3)));
    vec3 clear = from;
    for (int i = 0; i < steps; ++i) {
        float share = (float(i) + 0.2 + 0.8 * jitter) / float(steps);
        vec3 at = mix(from, to, share * (0.3 + 0.7 * share));
        float solid = depth_at(at.xy);
        if (solid > at.z * 1.002 && solid < weapon_depth) {
            vec3 hit = at;
            for (int halving = 0; halving < 4; ++halving) {
                vec3 middle = 0.5 * (clear + hit);
                if (depth_at(middle.xy) > middle.z) {
                    hit = middle;
                } else {
                    clear = middle;
                }
            }
            // It may only have passed behind something.
            float ahead = metres_ahead(depth_at(hit.xy));
            if (abs(near_plane / hit.z - ahead) < 0.7 + 0.08 * ahead) return light_at(hit.xy);
        }
        clear = at;
    }
    return depth_at(to.xy) == 0.0 ? 0.55 * light_at(to.xy) : vec3(0.0);
}

void main() {
    vec2 pixel = floor(gl_FragCoord.xy) * 2.0 + 0.5;
    float here = depth_at(pixel);
    colour = vec4(0.0);
    if (texelFetch(source, ivec2(pixel), 0).a > 0.995 || here == 0.0) return;
    vec3 offset = ray_through(pixel / used) * (near_plane / here);
    // Roughness scatters it up and down, which draws a light out into a streak.
    vec3 way = unit(offset) * vec3(1.0, -1.0, 1.0);
    way.y *= 0.86 + 0.28 * ordered(ivec2(gl_FragCoord.xy));
    float ahead = dot(way, eye_forward);
    colour.a = 1.0;
    if (ahead < 0.02) return;
    offset.y += 0.03;
    colour.rgb = trace(on_screen(offset), on_screen(offset + way * 600.0), ordered(ivec2(gl_FragCoord.yx) + 1)) * saturate(5.0 * ahead);
}

#endif
#endif
