// What the shaders of enemies, their pieces and the weapons share.

layout(binding = 7) uniform sampler2DArray coat;

// Far away the plates give way to the lamps.
float paint_seen_from(float distance) { return 1.0 - 0.66 * smoothstep(14.0, 75.0, distance); }

// Low down, a body is in its own shade and its neighbours'. `height` is in m, in the bind pose.
float paint_at_height(float height) { return 0.5 + 0.5 * smoothstep(0.1, 1.3, height); }

// A lamp is hottest where one looks straight into it, so a large one is round and not a flat patch.
float lamp_seen_from(vec3 position, vec3 normal) {
    float head_on = saturate(dot(unit(normal), unit(eye - position)));
    return 0.22 + 1.25 * head_on * head_on * head_on;
}

// Heat shows on the dark body under the plates, most of all at its edges. With `bare` at 1 it shows all over.
vec3 heat_glow(float heat, float bare, vec3 paint, float edge) {
    float shown = mix(square(saturate(1.0 - 1.8 * paint.g)), 6.0 / (1.0 + 2.0 * heat), bare);
    return vec3(1.0, 0.13, 0.012) * heat * (mix(0.03 + 0.25 * saturate(heat - 1.5), 0.25, bare) + 1.8 * edge * edge * edge) * shown;
}
vec3 heat_glow(float heat, float bare, vec3 paint, vec3 position, vec3 normal) {
    return heat_glow(heat, bare, paint, 1.0 - abs(dot(unit(normal), unit(eye - position))));
}

// Bright paint would wash that glow out.
float paint_under_heat(float heat, float bare) { return 1.0 / (1.0 + 14.0 * heat * bare); }

// One that presses against the player would put its head through the eye, so it rears back from its feet. This is
// how far the part of it at that level moves. In VR it must be where the blade will find it.
vec3 rearing(vec3 feet, float level) {
    vec3 away = feet - eye;
    float gap = length(away.xz);
    float push = saturate(1.85 - gap) * saturate(-2.0 * away.y - 0.5) * saturate(2.0 * away.y + 5.0);
    return vec3(away.x, 0.0, away.z) * (0.6 * (1.0 - in_vr) * push * saturate((level - feet.y) / 1.4) / max(gap, 0.3));
}

vec2 grain_at(vec3 bound) { return 0.5 * bound.xy + vec2(0.37, 0.29) * bound.z; }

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

// Two eyes would each see a different grain, which shimmers, so in VR a dissolve goes in whole steps.
float dissolve_grain() { return mix(dither(), 0.5, in_vr); }

// A body thins out as it comes to the eye, or one claw would hide the whole fight.
bool is_in_the_way() { return 1.0 / gl_FragCoord.w < mix(0.38 + 0.02 * dither(), 0.2, in_vr); }

// Grime and uneven polish, and bright worn edges where the surface turns sharply. `grain` is a place in the noise.
void weather(vec2 grain, vec3 position, vec3 normal, inout vec3 paint, inout vec2 finish) {
    vec4 stain = texture(noise, grain);
    float pixel = length(fwidth(position));
    float turn = length(fwidth(normal));
    float worn = smoothstep(35.0, 110.0, turn / max(pixel, 1e-6)) * fade_out(0.25, 0.7, turn) * fade_out(0.006, 0.02, pixel) * smoothstep(0.25, 0.6, stain.a);
    paint = paint * (0.8 + 0.24 * smoothstep(0.25, 0.6, stain.g)) + worn * (0.03 + 0.35 * paint);
    finish.y *= 1.3 - 0.7 * stain.b;
}

// Which of a pixel's samples a figure covers in one of its LODs. Between two LODs each sample goes to just one of them.
int samples_kept(float level, float lod, float cover) {
    float noise = dissolve_grain();
#if QUALITY == 2
    bvec4 mine = equal(floor(level + (vec4(0.0, 1.0, 2.0, 3.0) + 0.99 * noise) / 4.0), vec4(lod));
    return int(dot(vec4(mine) * step(vec4(0.125, 0.625, 0.375, 0.875), vec4(cover)), vec4(1.0, 2.0, 4.0, 8.0)));
#else
    return floor(level + 0.99 * noise) == lod && cover > 0.4 ? 1 : 0;
#endif
}

#endif

// Most of the arena is in shade, where the sky alone would leave a body flat and grey. So it is lit as on a stage:
// by a warm lamp over the viewer's shoulder, and by a rim that is cool, or on the sunset's side fiery.
vec3 stage_light(vec3 paint, vec2 finish, vec3 normal, vec3 to_eye, float sunlight) {
    vec3 to_lamp = unit(to_eye + vec3(0.0, 1.1, 0.0) + 0.8 * vec3(-to_eye.z, 0.0, to_eye.x));
    float lit = saturate(dot(normal, to_lamp)), grazing = 1.0 - saturate(dot(normal, to_eye));
    vec3 light = paint * (0.03 + 0.62 * lit * lit) * (1.0 - 0.5 * finish.x);
#if QUALITY > 0
    light += 0.4 * reflected(Surface(vec3(0.0), normal, paint, 1.0, max(finish.y, 0.3), 1.0, 1.0), mix(vec3(0.04), paint, finish.x), to_eye, to_lamp);
#endif
    vec3 rim = mix(vec3(0.12, 0.42, 0.9), vec3(1.5, 0.55, 0.2), smoothstep(0.55, 0.9, sunward(normal)));
    light *= 1.0 - 0.9 * sunlight * saturate(2.0 * dot(normal, sun_direction));
    return light * vec3(1.0, 0.8, 0.56) + rim * (0.6 * paint + 0.07) * grazing * grazing * (0.3 + 0.7 * grazing);
}

// `finish` is how metallic it is, and how rough.
vec3 shade_body(vec3 position, vec3 normal, vec3 paint, vec2 finish) {
    vec3 facing = unit(normal);
#ifdef HELD
    // The screen's weapon may reach through a wall, and the sun beyond must not light it.
    float sunlight = terrain_sunlight(in_vr > 0.0 ? position : mix(eye, position, 0.15), vec3(0.0));
#else
    float sunlight = terrain_sunlight(position, facing);
#endif
    vec3 street_light = QUALITY > 0 ? under_ceiling(street_light_on(position, facing)) : vec3(0.0);
    // In a flash, dark works must stay darker than the plates over them.
    float ceiling = 0.07 + 0.9 * max(paint.r, paint.b);
    return shade(Surface(position, facing, paint, finish.x, finish.y, 1.0, sunlight), ceiling) + paint * street_light +
           stage_light(paint, finish, facing, unit(eye - position), sunlight);
}
