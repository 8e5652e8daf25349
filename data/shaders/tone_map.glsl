// From the scene's light to the screen's sRGB.
// variants: ROUND_CORNERS
// uses: common/screen.glsl

#ifdef FRAGMENT

#if QUALITY == 2
layout(binding = 5) uniform sampler2DMS scene;
#else
layout(binding = 5) uniform sampler2D scene;
#endif
layout(binding = 4) uniform sampler2D reflections;
layout(binding = 6) uniform sampler2D bloom;
layout(location = 0) uniform vec3 bloom_part;  // the texels of it that are in use, and what it is multiplied by
layout(location = 1) uniform float pain;
layout(location = 2) uniform vec2 reflections_part;  // its texels that are in use, or 0
layout(location = 3) uniform float dimmed;            // the share of its brightness that the veil leaves
layout(location = 0) out vec4 colour;

#if QUALITY < 2
// Its light, and roughly how bright that will look.
vec4 neighbour(ivec2 texel) {
    vec3 light = texelFetch(scene, clamp(texel, ivec2(0), ivec2(picture_size) - 1), 0).rgb;
    float sum = light.r + light.g + light.b;
    return vec4(light, sum) / (0.5 + sum);
}

// All the anti-aliasing that a processor can afford: the corner of a stair takes some of the two pixels round it.
vec3 with_corners_rounded(ivec2 texel) {
    vec4 here = neighbour(texel);
    vec4 beside = neighbour(texel - ivec2(1, 0)) + neighbour(texel + ivec2(1, 0)) - 2.0 * here;
    vec4 over = neighbour(texel - ivec2(0, 1)) + neighbour(texel + ivec2(0, 1)) - 2.0 * here;
    here += (beside + over) * min(0.15, 1.5 * min(abs(beside.a), abs(over.a)));
    return 0.5 * here.rgb / max(1.0 - here.a, 1e-3);
}
#endif

// Bright samples count for less, or one of them would fill its pixel and leave a lamp's edge jagged.
vec4 scene_here() {
#if QUALITY == 2
    vec4 sum = vec4(0.0);
    float weights = 0.0;
    for (int i = 0; i < 4; ++i) {
        vec4 light = texelFetch(scene, ivec2(gl_FragCoord.xy), i);
        float weight = 1.0 / (1.0 + max(max(light.r, light.g), max(light.b, 0.0)));
        sum += light * weight;
        weights += weight;
    }
    return sum / max(weights, 1e-6);
#elif defined(ROUND_CORNERS)
    return vec4(with_corners_rounded(ivec2(gl_FragCoord.xy)), 1.0);
#else
    return texelFetch(scene, ivec2(gl_FragCoord.xy), 0);
#endif
}

void main() {
    vec4 here = scene_here();
    vec3 glare = sample_part(bloom, bloom_part.xy, place * bloom_part.xy).rgb * bloom_part.z;
    // It has a ceiling, or a screen full of molten metal would be one white haze.
    vec3 light = here.rgb + glare * (1.15 / (1.0 + 2.2 * max(glare.r, glare.b)));
#if QUALITY > 0
    if (reflections_part.x > 0.0) {
        vec4 mirrored = sample_part(reflections, reflections_part, 0.5 * gl_FragCoord.xy);
        light += mirrored.rgb / max(mirrored.a, 0.02) * saturate(1.0 - here.a);
    }
#endif
    light = max(light, 0.0);
    // A colour-blind palette shifts the hues of danger's light and of the player's.
    vec2 orange_and_cyan = max(vec2(light.r - 2.0 * max(light.g, light.b), min(light.g, light.b) - light.r), 0.0);
    light.gb = max(light.gb + orange_and_cyan * vec2(regrade.y, -regrade.x), 0.0);
    vec2 aside = place - lens_centre();
    float rim = min(2.0 * dot(aside, aside), 1.0);
    light *= 1.0 - 0.4 * rim * rim;
    light = mix(light, vec3(0.7, 0.07, 0.015) * (0.4 + light.g), pain * saturate(rim * 1.5 - 0.15));

    // Each channel has its own toe and shoulder, so an ember goes through yellow to white as film does.
    light += 0.015 * (light.r + light.g + light.b) * vec3(1.0, 1.0, 0.5);
    vec3 linear = min(light * (1.03 * light + 0.045) / (light * (light + 0.52) + 0.085), 1.0);
#if QUALITY == 0
    vec3 encoded = 1.25 * sqrt(linear + 0.0004) - 0.025 - 0.225 * linear;  // within 4 steps in 255 of the true curve
#else
    vec3 encoded = mix(12.92 * linear, 1.055 * pow(max(linear, 1e-6), vec3(1.0 / 2.4)) - 0.055, step(0.0031308, linear));
#endif
    encoded *= dimmed;
    colour = vec4(encoded + against_banding(), 1.0);
#if QUALITY < 2 && !defined(ROUND_CORNERS)
    colour.a = dot(encoded, vec3(0.3, 0.55, 0.15));  // for smooth_edges.glsl
#endif
}

#endif
