// One step down a chain of half-size pictures, or with UP one step back. FIRST keeps only what is bright.
// The taps are those of Bjorge's dual filter (SIGGRAPH 2015).
// variants: FIRST UP
// uses: common/screen.glsl

#ifdef FRAGMENT

layout(binding = 5) uniform sampler2D source;
layout(location = 0) uniform vec2 used;  // texels of the source
layout(location = 1) uniform float gain;
layout(location = 0) out vec4 colour;

vec3 tap(vec2 texels) { return sample_part(source, used, place * used + texels).rgb; }
vec3 diagonals(float texels) { return tap(vec2(texels)) + tap(vec2(-texels)) + tap(vec2(texels, -texels)) + tap(vec2(-texels, texels)); }

void main() {
#if defined(UP) && QUALITY > 0
    vec3 light = (2.0 * diagonals(0.5) + tap(vec2(1.0, 0.0)) + tap(vec2(-1.0, 0.0)) + tap(vec2(0.0, 1.0)) + tap(vec2(0.0, -1.0))) / 12.0;
#elif defined(UP)
    vec3 light = 0.25 * diagonals(0.5);
#elif QUALITY > 0
    vec3 light = 0.5 * tap(vec2(0.0)) + 0.125 * diagonals(1.0);
#elif defined(FIRST)
    vec3 light = 0.5 * (tap(vec2(1.0)) + tap(vec2(-1.0)));
#else
    vec3 light = 0.25 * diagonals(1.0);
#endif
#ifdef FIRST
    float brightness = max(light.r, max(light.g, light.b));
    light *= gain * smoothstep(0.5, 2.0, brightness) * min(1.0, 12.0 / max(brightness, 1e-4));
#endif
    colour = vec4(light, 1.0);
}

#endif
