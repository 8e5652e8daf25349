// What the shaders of enemies, their pieces and the weapons share.

layout(binding = 7) uniform sampler2DArray coat;

// Far away the plates give way to the lamps.
float paint_seen_from(float distance) { return 1.0 - 0.55 * smoothstep(20.0, 90.0, distance); }

// Heat shows on the dark body under the plates, most of all at its edges. With `bare` at 1 it shows all over.
vec3 heat_glow(float heat, float bare, vec3 paint, float edge) {
    float shown = mix(square(saturate(1.0 - 1.8 * paint.g)), 6.0 / (1.0 + 2.0 * heat), bare);
    return vec3(1.0, 0.13, 0.012) * heat * (0.25 + edge * edge) * shown;
}
vec3 heat_glow(float heat, float bare, vec3 paint, vec3 position, vec3 normal) {
    return heat_glow(heat, bare, paint, 1.0 - abs(dot(unit(normal), unit(eye - position))));
}

// Bright paint would wash that glow out.
float paint_under_heat(float heat, float bare) { return 1.0 / (1.0 + 14.0 * heat * bare); }

#ifdef FRAGMENT

// `maps` are the layers of its colour and its lamps, and the alpha below which it has holes.
void apply_coat(vec2 uv, vec3 maps, vec3 lamps, inout vec3 paint, inout vec3 glow) {
    vec4 texel = texture(coat, vec3(uv, maps.x));
    paint *= texel.rgb;
    glow += lamps * texture(coat, vec3(uv, maps.y)).rgb;
#ifdef CUT_OUT
    if (texel.a < maps.z) discard;
#endif
}

// Jimenez's interleaved gradient noise.
float dither() { return fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715)))); }

// A body thins out as it comes to the eye, or one claw would hide the whole fight.
bool is_in_the_way() { return 1.0 / gl_FragCoord.w < 0.45 + 0.15 * dither(); }

// Which of a pixel's samples a figure covers in one of its LODs. Between two LODs each sample goes to just one of them.
int samples_kept(float level, float lod, float cover) {
    float noise = dither();
#if QUALITY == 2
    bvec4 mine = equal(floor(level + (vec4(0.0, 1.0, 2.0, 3.0) + 0.99 * noise) / 4.0), vec4(lod));
    return int(dot(vec4(mine) * step(vec4(0.125, 0.625, 0.375, 0.875), vec4(cover)), vec4(1.0, 2.0, 4.0, 8.0)));
#else
    return floor(level + 0.99 * noise) == lod && cover > 0.4 ? 1 : 0;
#endif
}

#endif

// A rim of sky and a little light from the eye keep a body readable in shadow, against the next one.
vec3 rim_light(vec3 paint, float head_on) { return sky_light * (0.6 * paint + 0.04) * square(square(1.0 - head_on)) + paint * 0.1 * head_on; }

// `finish` is how metallic it is, and how rough.
vec3 shade_body(vec3 position, vec3 normal, vec3 paint, vec2 finish) {
    vec3 facing = unit(normal);
#ifdef HELD
    // A weapon may reach through a wall, and the sun beyond must not light it.
    float sunlight = terrain_sunlight(mix(eye, position, 0.15), vec3(0.0));
#else
    float sunlight = terrain_sunlight(position, facing);
#endif
    vec3 street_light = QUALITY > 0 ? under_ceiling(street_light_on(position, facing)) : vec3(0.0);
    return shade(Surface(position, facing, paint, finish.x, finish.y, 1.0, sunlight)) + paint * street_light +
           rim_light(paint, saturate(dot(facing, unit(eye - position))));
}
