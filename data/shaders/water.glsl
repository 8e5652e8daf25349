// A town's water: ripples that mirror the dusk, and glitter under the sun.
// uses: common/scenery.glsl

#ifdef VERTEX

void main() { pass_vertex_on(); }

#else

vec2 ripples(vec2 place) { return texture(normal_map, place).xy * 2.0 - 1.0; }

void main() {
    vec2 place = position.xz / 12.0 + 2.5 * textureLod(noise, position.xz / 420.0, 0.0).rg;  // bent, so that it never repeats
    vec2 slope = ripples(place + scrolled(vec2(0.01, 0.035))) + 0.8 * ripples(mat2(0.1, 0.07, -0.07, 0.1) * place - scrolled(vec2(0.006)));
#if QUALITY > 0
    slope += 0.6 * ripples(mat2(2.1, -1.7, 1.7, 2.1) * place + scrolled(vec2(-0.05, 0.04)));
    slope *= 0.3 + 1.4 * texture(noise, position.xz / 900.0).g;  // calms and gusts
#endif
    vec3 normal = unit(vec3(0.55 * slope.x, 1.0, -0.55 * slope.y));
    vec3 to_eye = unit(eye - position);
    vec3 mirrored = reflect(-to_eye, normal);
    // Far ripples show the eye their near sides, which mirror a higher sky.
    mirrored = unit(vec3(mirrored.x, abs(mirrored.y) + 0.07, mirrored.z));
    float fresnel = 0.16 + 0.7 * fifth_power(1.0 - saturate(abs(dot(normal, to_eye))));
    float sunlight = town_sunlight(vec3(0.0, 1.0, 0.0));

    vec3 depths = paint.rgb * tint * (0.35 * sky_light + 0.1 * town_sun * sunlight);
    // A pale floor, as a pool's, shows the net of light that the ripples cast on it.
    depths *= mix(1.0, 0.6 + 0.8 / (1.0 + 120.0 * square(slope.x + 0.5 * slope.y)), smoothstep(0.15, 0.3, tint.g));
    vec3 light = mix(depths, sky_colour(mirrored) + twilight_belt(mirrored) + emission.rgb, fresnel);
    // Ripples that are too small to see spread the sun into a path.
    float spread = mix(0.0012, 0.012, saturate(distance(eye, position) * pixel_size * 1.5));
    float miss = 1.0 - square(dot(normal, unit(to_eye + sun_direction)));
    light += 1.5 * town_sun * sunlight * min(0.012 * spread / square(spread + miss), 8.0);
    vec3 to_lamp;
    vec3 lamp = street_light_at(position, to_lamp);
    light += lamp * 0.5 * square(fifth_power(saturate(dot(mirrored, to_lamp))));
    vec4 fog = fog_at(position);
    colour = vec4(light * fog.a + fog.rgb, 1.0);
}

#endif
