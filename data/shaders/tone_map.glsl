// From the scene's light to the screen's sRGB.

VARYING vec2 place;

#ifdef VERTEX

void main() {
    vec2 corner = screen_corner(gl_VertexID);
    place = corner * 0.5 + 0.5;
    gl_Position = vec4(corner, 0.0, 1.0);
}

#else

layout(binding = 5) uniform sampler2D scene;
layout(binding = 6) uniform sampler2D bloom;
layout(location = 0) uniform vec3 bloom_part;  // the texels of it that are in use, and what it is multiplied by
layout(location = 1) uniform float pain;
layout(location = 0) out vec4 colour;

void main() {
    vec3 glare = textureLod(bloom, min(place * bloom_part.xy, bloom_part.xy - 0.5) / vec2(textureSize(bloom, 0)), 0.0).rgb;
    vec3 light = max(texelFetch(scene, ivec2(gl_FragCoord.xy), 0).rgb + glare * bloom_part.z, 0.0);
    vec2 orange_and_cyan = max(vec2(light.r - 2.0 * max(light.g, light.b), min(light.g, light.b) - light.r), 0.0);
    light.gb = max(light.gb + orange_and_cyan * vec2(regrade.y, -regrade.x), 0.0);
    float rim = 2.0 * dot(place - 0.5, place - 0.5);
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
    colour = vec4(encoded + (hash(uvec2(gl_FragCoord.xy)) - 0.5) / 255.0, 1.0);
}

#endif
