// Lays a blurred and dimmed copy of the finished picture over it, behind the menus.
// uses: common/screen.glsl

#ifdef FRAGMENT

layout(binding = 5) uniform sampler2D blurred;
layout(location = 0) uniform vec2 used;  // texels of it
layout(location = 1) uniform float veil;
layout(location = 0) out vec4 colour;

void main() {
    vec3 picture = sample_part(blurred, used, place * used).rgb;
    // Highlights lose most, so that white text can be read over the sun.
    float brightness = max(picture.r, max(picture.g, picture.b));
    vec3 dimmed = picture * mix(vec3(1.0), vec3(0.66, 0.68, 0.76) / (1.0 + 0.9 * brightness), veil);
    // The sharp picture is gone early, since half of each looks like two pictures.
    float cover = smoothstep(0.0, 0.6, veil);
    colour = vec4(dimmed + against_banding(), 1.0) * cover;
}

#endif
