// The dusk: its sun, sky and fog, and how a surface looks under them.

layout(binding = 0) uniform sampler2DShadow terrain_shadow;
layout(binding = 1) uniform sampler2DShadow body_shadow;
layout(binding = 2) uniform sampler2D noise;
layout(binding = 4) uniform sampler2D ground_map;
layout(binding = 14) uniform sampler2D lamp_map;  // see render/scenery/street_maps.hpp

const vec3 sun_colour = vec3(1.0, 0.7, 0.46) * 2.1;
const vec3 zenith_colour = vec3(0.005, 0.012, 0.05);
const vec3 sky_light = vec3(0.22, 0.33, 0.58);
const vec3 bounce_light = vec3(0.05, 0.055, 0.09);
const vec3 street_lamp_colour = vec3(1.0, 0.56, 0.22);
const vec3 abyss_colour = vec3(0.016, 0.03, 0.085);
const vec2 cloud_drift = vec2(0.0012, 0.0004);

// From 0 looking away from the sun to 1 looking at it.
float sunward(vec3 direction) { return 0.5 + 0.5 * dot(direction, sun_direction); }

vec3 horizon_colour(vec3 direction) {
    float toward = sunward(direction);
    vec3 cool = mix(vec3(0.05, 0.09, 0.24), vec3(0.3, 0.11, 0.19), toward * toward);
    vec3 glow = cool + vec3(1.0, 0.33, 0.03) * fifth_power(toward) * toward;
    return mix(abyss_colour, glow, exp(min(direction.y, 0.0) * 8.0));
}

vec3 sky_colour(vec3 direction) {
    float low = 1.0 - saturate(direction.y);
    vec3 upper = zenith_colour + vec3(0.016, 0.05, 0.125) * low * low;
    return mix(upper, horizon_colour(direction), fifth_power(low) * square(low * low));
}

// The rosy belt that lies over the Earth's own shadow, opposite the sun. Only a town's sky is clear enough for it.
vec3 twilight_belt(vec3 direction) {
    return vec3(0.2, 0.06, 0.04) * (1.0 - sunward(direction)) * smoothstep(-0.04, 0.07, direction.y) * square(square(fade_out(0.0, 0.55, direction.y)));
}

// Billows, whose slopes toward the sun catch its light.
vec3 cloud_sea(vec3 haze, vec3 direction) {
    vec2 place = direction.xz / (0.06 - direction.y) * 0.045 + scrolled(cloud_drift);
    const vec2 weights = vec2(0.7, 0.3);
    float height = dot(textureLod(noise, place, 0.0).rb, weights);
    float slope = height - dot(textureLod(noise, place + sun_direction.xz * 0.014, 0.0).rb, weights);
    float crest = smoothstep(0.3, 0.7, height), clear = smoothstep(0.015, 0.16, -direction.y);
    vec3 sunlit = vec3(0.2, 0.075, 0.055) * (0.35 + sunward(direction)) * crest * smoothstep(-0.03, 0.11, slope);
    return mix(haze, haze * (0.55 + 1.1 * crest) + sunlit, clear);
}

vec3 with_clouds(vec3 sky, vec3 direction) {
    if (QUALITY > 0 && direction.y < 0.0) return cloud_sea(sky, direction);
    vec2 place = direction.xz / (abs(direction.y) + 0.1) * vec2(0.035, 0.085) + scrolled(cloud_drift);
    vec2 cloud = textureLod(noise, place, 0.0).rb;
    float thickness = smoothstep(0.5, 0.8, 0.7 * cloud.x + 0.3 * cloud.y) * fade_out(0.15, 0.6, abs(direction.y)) * saturate(abs(direction.y) * 14.0);
    vec3 lit = direction.y > 0.0 ? horizon_colour(direction) * 0.7 + vec3(0.04, 0.01, 0.015) : sky * 2.0 + horizon_colour(direction) * 0.2;
    return mix(sky, mix(lit, lit * vec3(0.3, 0.27, 0.45), thickness), 0.85 * saturate(thickness * 2.0));
}

// rgb is the light that the air adds, and a is the share of the surface's that gets through.
vec4 fog_at(vec3 position) {
    vec3 ray = position - eye;
    float distance = length(ray);
    // The mean of an exponential layer along the ray, and a sea of cloud that swallows whatever is below the arena.
    float from = max(eye.y - base_height, -20.0) * 0.07;
    float climb = max(position.y - base_height, -20.0) * 0.07 - from;
    float layer = exp(-from) * (abs(climb) > 0.01 ? (1.0 - exp(-climb)) / climb : 1.0);
    float depth = distance * (0.0005 + 0.0017 * layer) + square(max(base_height - position.y - 2.0, 0.0) * 0.055);
    vec3 direction = ray / max(distance, 1e-4);
    // A town has neither, but a haze that is the same at any height, and nearly as thick as the sky at the horizon.
    if (in_town()) {
        depth = min(distance * 0.0002, 1.3 + distance * 0.00002);
        direction.y = max(direction.y, 0.0);
    }
    float clear = exp(-depth);
    // Thin fog is in the arena's shade, so it is bluer than the horizon that it thickens into.
    vec3 colour = mix(vec3(0.04, 0.08, 0.2), horizon_colour(direction), in_town() ? 1.0 - 0.94 * clear : 0.3 + 0.7 * (1.0 - clear));
    // What sinks into the clouds ends as the very sky behind it, so that it has no visible foot.
    float sunk = in_town() ? 0.0 : smoothstep(4.0, 36.0, base_height - position.y);
#if QUALITY > 0 || defined(FRAGMENT)
    if (sunk > 0.0) colour = mix(colour, with_clouds(sky_colour(direction), direction), sunk);
#endif
    clear *= 1.0 - sunk;
    return vec4(colour * (1.0 - clear), clear);
}

// What arrives at a place from the nearest point of a light, and the way to that point.
vec3 light_from(Light light, vec3 position, out vec3 to_light) {
    vec3 offset = light.position - position;
    offset += light.span * saturate(-dot(offset, light.span) / max(dot(light.span, light.span), 1e-6));
    to_light = unit(offset);
    return light.colour / (dot(offset, offset) + square(light.radius));
}

float sample_shadow(sampler2DShadow map, mat4 matrix, vec3 position, float spread) {
    vec3 place = (matrix * vec4(position, 1.0)).xyz;
    place = vec3(place.xy * 0.5 + 0.5, saturate(place.z));
#if QUALITY == 0 || !defined(FRAGMENT)
    return textureLod(map, place, 0.0);
#else
    vec2 texel = spread / vec2(textureSize(map, 0));
    return 0.25 * (texture(map, place + vec3(texel * vec2(0.9, 0.35), 0.0)) +
                   texture(map, place + vec3(texel * vec2(-0.35, 0.9), 0.0)) +
                   texture(map, place + vec3(texel * vec2(-0.9, -0.35), 0.0)) +
                   texture(map, place + vec3(texel * vec2(0.35, -0.9), 0.0)));
#endif
}

float terrain_sunlight(vec3 position, vec3 normal) {
    return sample_shadow(terrain_shadow, terrain_shadow_matrix, position + normal * (2.2 * terrain_texel), 1.0);
}

// What the level gets, past both the terrain and the bodies. The low preset has no shadows of bodies.
float level_sunlight(vec3 position, vec3 normal) {
    return terrain_sunlight(position, normal) * (QUALITY == 0 ? 1.0 : sample_shadow(body_shadow, body_shadow_matrix, position, 1.3));
}

// From the ground map: r is how much the horde shades a place, and g how much it lights it.
vec2 horde_over(vec3 position, vec3 normal) {
    vec2 place = (position.xz + normal.xz * 0.4 - ground_map_centre) / ground_map_reach;
    vec3 horde = textureLod(ground_map, place * 0.5 + 0.5, 0.0).rgb;  // b is g times the height of its feet
    float above = position.y - horde.b / max(horde.g, 1e-3);
    return horde.rg * (saturate(1.0 - abs(above) / 2.2) * saturate(6.0 - 6.0 * max(abs(place.x), abs(place.y))));
}

vec3 ambient_on(vec3 normal) { return mix(bounce_light, sky_light, 0.5 + 0.5 * normal.y) + vec3(0.16, 0.075, 0.04) * square(sunward(normal)); }

// A light has some size, so it reaches a little way round a surface that it only grazes.
float wrapped(vec3 normal, vec3 to_light) { return saturate(0.87 * dot(normal, to_light) + 0.13); }
// A light that shows on dark slate would bleach a white plate, so the sum has a ceiling that keeps its hue.
const float usual_ceiling = 0.83;
vec3 under_ceiling(vec3 lamplight, float ceiling) { return lamplight / (1.0 + max(lamplight.r, max(lamplight.g, lamplight.b)) / ceiling); }
vec3 under_ceiling(vec3 lamplight) { return under_ceiling(lamplight, usual_ceiling); }

vec3 lamplight_on(vec3 position, vec3 normal) {
    vec3 sum = vec3(0.0), to_light;
    for (int i = 0; i < light_count; ++i) {
        vec3 arriving = light_from(lights[i], position, to_light);
        sum += arriving * wrapped(normal, to_light);
    }
    return sum;
}

// A place in the maps of lamps and shelter, and how far they hold there: they fade out at their rim.
vec3 street_place(vec2 ground) {
    vec2 place = (ground - street_map.xz) * street_map.w;
    return vec3(place, saturate(20.0 - 41.0 * max(abs(place.x - 0.5), abs(place.y - 0.5))));
}

// The street lamps that reach a place shine as one, from their weighted middle.
vec3 street_light_at(vec3 position, out vec3 to_light) {
    vec3 place = street_place(position.xz);
    vec4 lamps = textureLod(lamp_map, place.xy, 0.0);
    vec3 offset = lamps.xyz / max(lamps.w, 1e-5) - vec3(0.0, position.y - street_map.y, 0.0);
    to_light = unit(offset);
    float downward = 0.6 + 0.4 * to_light.y;  // as their hoods throw it
    return street_lamp_colour * (3.6 * downward * place.z * lamps.w / ((1.0 + 0.7 * lamps.w) * (1.0 + square(offset.y * (offset.y > 0.0 ? 0.11 : 0.4)))));
}

vec3 street_light_on(vec3 position, vec3 normal) {
    if (street_map.w == 0.0) return vec3(0.0);
    vec3 to_light;
    vec3 arriving = street_light_at(position, to_light);
    return arriving * wrapped(normal, to_light);
}

struct Surface {
    vec3 position, normal, colour;
    float metallic, roughness;
    float occlusion;  // share of the sky that it sees
    float sunlight;   // share of the sun
};

// GGX, with the cheap visibility term of Kelemen and Szirmay-Kalos.
vec3 reflected(Surface surface, vec3 shine, vec3 to_eye, vec3 to_light) {
    vec3 halfway = unit(to_eye + to_light);
    float alpha2 = square(square(surface.roughness));
    float facing = saturate(dot(to_light, halfway));
    float spread = alpha2 / square(square(saturate(dot(surface.normal, halfway))) * (alpha2 - 1.0) + 1.0);
    vec3 fresnel = mix(shine, vec3(1.0), 0.15 * fifth_power(1.0 - facing));
    vec3 gloss = fresnel * min(spread / (4.0 * max(facing * facing, 0.45)), 24.0);
    return (surface.colour * (1.0 - surface.metallic) + gloss) * saturate(dot(surface.normal, to_light));
}

vec3 shade(Surface surface, float ceiling) {
    surface.roughness = max(surface.roughness, 0.2);
    vec3 to_eye = unit(eye - surface.position);
    vec3 shine = mix(vec3(0.04), surface.colour, surface.metallic);
    vec3 light = sun_colour * surface.sunlight * reflected(surface, shine, to_eye, sun_direction);

    light += ambient_on(surface.normal) * surface.colour * (1.0 - 0.6 * surface.metallic) * surface.occlusion;

#if QUALITY > 0
    vec3 mirrored = reflect(-to_eye, surface.normal);
    float grazing = fifth_power(1.0 - saturate(dot(surface.normal, to_eye))) * square(1.0 - surface.roughness);
    vec3 sky = mix(sky_colour(mirrored), sky_light, surface.roughness) * smoothstep(-0.5, 0.15, mirrored.y);
    light += sky * mix(shine, vec3(1.0), 0.6 * grazing) * surface.occlusion;

    vec3 lamplight = vec3(0.0);
    for (int i = 0; i < light_count && lights[i].colour != vec3(0.0); ++i) {
        vec3 to_light;
        vec3 arriving = light_from(lights[i], surface.position, to_light);
        lamplight += arriving * (0.7 * (surface.colour + shine) * wrapped(surface.normal, to_light) + 0.4 * reflected(surface, shine, to_eye, to_light));
    }
#else
    light += sky_light * shine * surface.occlusion;
    vec3 lamplight = lamplight_on(surface.position, surface.normal) * (surface.colour + shine);
#endif
    return light + under_ceiling(lamplight, ceiling);
}
vec3 shade(Surface surface) { return shade(surface, usual_ceiling); }
