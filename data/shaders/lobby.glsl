// What surrounds a headset while there is no level: a ruled floor that runs out to the last of a dusk.
// uses: common/screen.glsl

#ifdef FRAGMENT

layout(location = 0) out vec4 colour;

void main() {
    const float tile = 2.0;  // m
    vec3 way = unit(ray_through(place));
    float haze = exp(-abs(way.y) * (way.y > 0.0 ? 5.0 : 14.0));
    vec3 light = mix(vec3(0.016, 0.026, 0.062), vec3(0.11, 0.095, 0.2), haze) + vec3(0.13, 0.05, 0.0) * fifth_power(haze);

    float away = max(eye.y, 0.5) / max(-way.y, 1e-3);
    vec2 tiles = (eye.xz + way.xz * away) / tile;
    vec2 pixel = max(fwidth(tiles), 1e-5);
    vec2 width = max(pixel, 0.008);
    vec2 lines = max(1.0 - abs(fract(tiles) - 0.5) / width, 0.0) * 0.008 / width;
    light += vec3(0.1, 0.3, 0.38) * max(lines.x, lines.y) * fade_out(2.0, 26.0, away);
    colour = vec4(light + against_banding(), 1.0);
}

#endif
