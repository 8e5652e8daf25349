// Anti-aliasing of a finished picture. Where a pixel is on a sharp edge, it follows the edge both ways to the ends
// of its stair, and takes as much of its neighbour across as the true edge would have covered.
// uses: common/screen.glsl

#ifdef FRAGMENT

layout(binding = 5) uniform sampler2D picture;  // with its brightness in alpha
layout(location = 0) uniform vec2 used;
layout(location = 0) out vec4 colour;

vec4 tap(vec2 offset) { return sample_part(picture, used, gl_FragCoord.xy + offset); }

// Pixels to where the mean of the edge's two sides is no longer `level`, and which way it has gone there.
vec2 end_of_stair(vec2 from, vec2 along, float level, float contrast) {
    float away = 0.0, change = 0.0;
    for (int i = 0; i < 7 && abs(change) < 0.25 * contrast; ++i) {
        away += max(float(i) - 1.0, 1.0);
        change = tap(from + along * away).a - level;
    }
    return vec2(away - 0.5, change);
}

void main() {
    vec4 here = tap(vec2(0.0));
    vec4 sides = vec4(tap(vec2(-1.0, 0.0)).a, tap(vec2(1.0, 0.0)).a, tap(vec2(0.0, -1.0)).a, tap(vec2(0.0, 1.0)).a) - here.a;
    vec4 steps = abs(sides);
    float contrast = max(max(steps.x, steps.y), max(steps.z, steps.w));
    colour = vec4(here.rgb, 1.0);
    if (contrast < 0.035 + 0.08 * here.a) return;

    // Each of these is the mean of four pixels. On a stair the sides alone cannot tell which way the edge runs.
    vec4 corners = vec4(tap(vec2(-0.5)).a, tap(vec2(0.5, -0.5)).a, tap(vec2(-0.5, 0.5)).a, tap(vec2(0.5)).a);
    bool level = steps.z + steps.w + abs(corners.x - corners.z) + abs(corners.y - corners.w) >
                 steps.x + steps.y + abs(corners.x - corners.y) + abs(corners.z - corners.w);
    vec2 along = level ? vec2(1.0, 0.0) : vec2(0.0, 1.0), pair = level ? sides.zw : sides.xy;
    bool before = abs(pair.x) > abs(pair.y);
    vec2 across = before ? -along.yx : along.yx;
    float rise = before ? pair.x : pair.y;

    vec2 one = end_of_stair(0.5 * across, along, here.a + 0.5 * rise, abs(rise));
    vec2 other = end_of_stair(0.5 * across, -along, here.a + 0.5 * rise, abs(rise));
    vec2 nearer = one.x < other.x ? one : other;
    float covered = nearer.y * rise > 0.0 ? 0.5 - nearer.x / (one.x + other.x) : 0.0;
    // A speck or a hairline has no stairs, and is only softened.
    float lone = 0.55 * square(saturate(abs(dot(corners, vec4(1.0 / 3.0)) - here.a * 4.0 / 3.0) / contrast));
    colour.rgb = tap(across * max(covered, lone)).rgb;
}

#endif
