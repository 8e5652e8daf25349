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
layout(location = 0) uniform float bloom_strength;
layout(location = 1) uniform float pain;
layout(location = 0) out vec4 colour;

void main() {
    vec3 light = max(textureLod(scene, place, 0.0).rgb + textureLod(bloom, place, 0.0).rgb * bloom_strength, 0.0);
    float rim = 2.0 * dot(place - 0.5, place - 0.5);
    light *= 1.0 - 0.4 * rim * rim;
    light = mix(light, vec3(0.7, 0.07, 0.015) * (0.4 + light.g), pain * saturate(rim * 1.5 - 0.15));

    // Each channel has its own toe and shoulder, so an ember goes through yellow to white as film does.
    light += 0.015 * (light.r + light.g + light.b) * vec3(1.0, 1.0, 0.5);
    vec3 linear = min(light * (1.03 * light + 0.045) / (light * (light + 0.52) + 0.085), 1.0);
    vec3 encoded = mix(12.92 * linear, 1.055 * pow(max(linear, 1e-6), vec3(1.0 / 2.4)) - 0.055, step(0.0031308, linear));
    colour = vec4(encoded + (hash(uvec2(gl_FragCoord.xy)) - 0.5) / 255.0, 1.0);
}

#endif
