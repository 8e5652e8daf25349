// Whatever nothing else has covered: the dusk, its stars and clouds, the sun, and the planet with its rings.

VARYING vec3 ray;

#ifdef VERTEX

void main() {
    vec2 corner = screen_corner(gl_VertexID);
    ray = ray_through(corner * 0.5 + 0.5);
    gl_Position = vec4(corner, 0.0, 1.0);
}

#else

layout(location = 0) out vec4 colour;

// The planet is one unit away.
const vec3 planet_centre = normalize(vec3(0.36, 0.38, -0.85));
const vec3 planet_axis = normalize(vec3(-0.3, 0.93, 0.03));
const float planet_radius = 0.25;

// Art, not astronomy: the true sun would leave only a thin crescent.
vec3 planet_sun() { return unit(sun_direction - planet_centre * 0.75); }

vec3 stars(vec3 direction) {
    vec2 place = direction.xz / (1.0 + abs(direction.y)) * 130.0;
    uvec2 cell = uvec2(ivec2(floor(place)));
    vec2 centre = 0.25 + 0.5 * vec2(hash(cell + 7u), hash(cell + 91u));
    float radius = max(0.07, 95.0 * pixel_size);
    // A few are bright and most are faint, and the sunset drowns them all.
    float rank = saturate(hash(cell) * 7.0 - 6.0);
    float brightness = (0.012 * rank + 0.3 * square(square(fifth_power(rank)))) / radius * fade_out(0.55, 0.9, sunward(direction));
    return mix(vec3(0.7, 0.85, 1.3), vec3(1.2, 0.9, 0.7), square(centre.x * 2.0 - 0.5)) * brightness * saturate(1.0 - distance(fract(place), centre) / radius) * saturate(direction.y * 3.0 - 0.5);
}

// A band of glowing dust across the half of the sky that has neither sun nor planet.
vec3 galaxy(vec3 direction) {
    vec4 dust = textureLod(noise, direction.xz / (1.0 + direction.y) * 0.55, 0.0);
    float off = dot(direction, normalize(vec3(0.62, 0.66, -0.42))) + 0.2 * (dust.r - 0.5);
    float lane = smoothstep(0.0, 0.09, abs(off + 0.22 * (dust.a - 0.5)));
    return mix(vec3(0.008, 0.035, 0.07), vec3(0.085, 0.04, 0.075), smoothstep(0.3, 0.7, dust.g)) * exp(-30.0 * off * off) * (0.35 + 0.65 * lane) * 2.0 * dust.b;
}

vec3 planet_surface(vec3 normal, vec3 direction) {
    float latitude = dot(normal, planet_axis);
    vec2 storms = textureLod(noise, vec2(normal.x * 0.22, latitude * 0.9), 0.0).gb;
    vec2 bands = textureLod(noise, vec2(0.3, latitude * 0.62 + 0.035 * storms.x), 0.0).rg;
    vec3 paint = mix(vec3(0.13, 0.3, 0.42), vec3(0.86, 0.66, 0.52), smoothstep(0.3, 0.7, bands.x));
    paint = mix(paint, vec3(0.6, 0.27, 0.2), smoothstep(0.5, 0.75, bands.y) * 0.7) * (0.8 + 0.4 * storms.y);
    float day = dot(normal, planet_sun());
    float limb = square(square(1.0 - saturate(-dot(normal, direction))));
    return paint * (0.008 + 0.62 * square(smoothstep(-0.25, 0.95, day))) + vec3(0.2, 0.5, 1.0) * limb * (0.03 + 0.6 * saturate(day + 0.25));
}

vec3 with_planet(vec3 space, vec3 direction) {
    float along = dot(direction, planet_centre);
    if (along < 0.65) return space;
    vec3 miss = direction * along - planet_centre;
    float outside = length(miss) - planet_radius;
    float surface_distance = along - sqrt(max(square(planet_radius) - dot(miss, miss), 0.0));
    float lit_side = saturate(dot(unit(miss), planet_sun()) + 0.3);
    space += vec3(0.16, 0.4, 0.9) * 0.45 * lit_side * exp(-max(outside, 0.0) * 110.0);
    if (outside < pixel_size) {
        vec3 surface = planet_surface(unit(direction * surface_distance - planet_centre), direction);
        space = mix(space, surface, saturate(0.5 - outside / pixel_size));
    }

    float tilt = dot(direction, planet_axis);
    float ring_distance = dot(planet_centre, planet_axis) / (abs(tilt) > 1e-4 ? tilt : 1e-4);
    vec3 on_ring = direction * ring_distance - planet_centre;
    float radii = length(on_ring) / planet_radius;
    if (radii < 1.3 || radii > 2.15 || (outside < 0.0 && ring_distance > surface_distance)) return space;
    float density = smoothstep(0.25, 0.7, textureLod(noise, vec2(radii * 0.42, 0.6), 0.5).g);
    density *= smoothstep(1.3, 1.4, radii) * fade_out(2.05, 2.15, radii) * smoothstep(0.015, 0.04, abs(radii - 1.82));
    float behind = min(dot(on_ring, planet_sun()), 0.0);
    float sunlit = smoothstep(0.96, 1.04, length(on_ring - planet_sun() * behind) / planet_radius);
    return mix(space, vec3(0.62, 0.5, 0.44) * (0.03 + 0.45 * sunlit), 0.75 * density);
}

void main() {
    vec3 direction = unit(ray);
    if (in_town()) direction.y = max(direction.y, 0.0);
    vec3 sky = sky_colour(direction);
    if (in_town()) sky += twilight_belt(direction);
    if (direction.y > 0.0) {
        vec3 space = with_planet(QUALITY > 0 ? stars(direction) + galaxy(direction) : vec3(0.0), direction);
        sky += space * smoothstep(0.0, 0.3, direction.y);
        float from_sun = distance(direction, sun_direction);
        sky += vec3(1.0, 0.6, 0.3) * (30.0 * fade_out(0.026, 0.03, from_sun) + 1.1 * exp(-from_sun * 11.0) * saturate(direction.y * 8.0));
    }
    colour = vec4(with_clouds(sky, direction), 1.0);
}

#endif
