// The finishes of a town, whose maps forge/town/sheet.hpp explains. FRONT is for those with windows or lights in
// them, and CUT_OUT for leaves.
// variants: FRONT CUT_OUT
// uses: common/scenery.glsl

layout(binding = 15) uniform sampler2D shelter_map;  // see render/scenery/street_maps.hpp
// The bays and storeys in the maps; how much the colour wanders; and 1 if the windows are dealt out at random,
// or for leaves, whose alpha is their cover and not their tint.
layout(location = 3) uniform vec4 manner;

const float bay = 3.0;             // m, roughly
const float deepest_relief = 0.2;  // m

// The share of the sky that a place sees, the glow of the lamps round it, and how far the roofs rise over it.
vec3 shelter_at(vec3 normal) {
    vec3 place = street_place(position.xz + normal.xz * 3.0);
    vec3 around = textureLod(shelter_map, place.xy, 0.0).rgb;
    vec2 rise = max(around.xy - (position.y - street_map.y), 0.0) * place.z;
    return vec3(1.0 / ((1.0 + 0.09 * rise.x) * (1.0 + 0.05 * rise.y)), around.z * place.z * saturate(0.25 + 0.1 * rise.y), rise.y);
}

// The dusk from above, the bright sky round the sun, and the warmth that walls, windows and lamps throw
// into a street, most of all a narrow one.
vec3 town_ambient(vec3 normal, vec3 shelter) {
    vec3 sky = vec3(0.1, 0.145, 0.31) * (0.68 + 0.32 * normal.y) + vec3(0.16, 0.07, 0.04) * square(sunward(normal));
    vec3 bounce = (vec3(0.055, 0.036, 0.036) + vec3(0.11, 0.085, 0.085) * (1.0 - shelter.x)) * (1.0 - 0.3 * normal.y) +
                  street_lamp_colour * 0.3 * min(shelter.y, 0.5);
    return sky * shelter.x + bounce;
}

#if QUALITY == 0
// The low preset works these out at the vertices.
VARYING vec4 air;
VARYING vec4 ambient;  // and how far the roofs rise
#endif

#ifdef VERTEX

void main() {
    pass_vertex_on();
#if QUALITY == 0
    vec3 shelter = shelter_at(smooth_normal);
    air = fog_at(position);
    ambient = vec4(town_ambient(smooth_normal, shelter), shelter.z);
#endif
}

#else

// A window's light: brighter or dimmer, and redder as it dims.
vec3 window_light(float luck) { return mix(vec3(1.0), mix(vec3(0.65, 0.46, 0.28), vec3(1.0, 0.88, 0.7), fract(luck * 91.0)), manner.w); }

// The sky, and below the roofs the dim houses across the street.
vec3 mirrored_in_glass(vec3 normal, vec3 to_eye, float roofs) {
    vec3 mirrored = reflect(-to_eye, normal);
    float open = smoothstep(-0.12, 0.05, mirrored.y - 0.045 * roofs);
    vec3 sky = sky_colour(vec3(mirrored.x, 0.6 * abs(mirrored.y), mirrored.z)) + vec3(0.02, 0.035, 0.08);
    return mix(vec3(0.04, 0.04, 0.06), 1.1 * sky, open) * (0.3 + 0.6 * fifth_power(1.0 - saturate(dot(normal, to_eye))));
}

// A bough is a card, whose normals point out of the crown whichever side of it is seen.
#ifdef CUT_OUT
const bool is_a_bough = true;
void cut_leaves(float cover) { if (cover < alpha_cutoff) discard; }
#else
const bool is_a_bough = false;
void cut_leaves(float cover) {}
#endif

#if QUALITY == 0

void main() {
    vec3 normal = gl_FrontFacing || is_a_bough ? smooth_normal : -smooth_normal;
    vec4 texel = texture(colour_map, uv);
    cut_leaves(texel.a);  // early, which spares the rest; nothing below takes a derivative of a bough
    vec3 to_lamp;
    vec3 lamp = street_light_at(position, to_lamp);
    vec3 light = town_sun * town_sunlight(normal) * saturate(dot(normal, sun_direction)) + lamp * wrapped(normal, to_lamp) + ambient.rgb +
                 under_ceiling(lamplight_on(position, normal));
#ifdef FRONT
    vec4 lit = texture(emissive_map, uv);
    light = light * paint.rgb * texel.rgb * mix(vec3(1.0), tint, saturate(1.3 * texel.a)) +
            emission.rgb * lit.rgb * window_light(hash(uvec2(ivec2(floor(uv * manner.xy))))) +
            mirrored_in_glass(normal, unit(eye - position), ambient.a) * lit.a;
#else
    light = light * paint.rgb * texel.rgb * mix(vec3(1.0), tint, max(texel.a, manner.w)) + emission.rgb;
#endif
    colour = vec4(light * air.a + air.rgb, 1.0);
}

#else

// Where a ray into the face meets the relief, so that windows and doors lie deep in their walls.
vec2 behind_relief(vec2 place, vec3 ray, float strength) {
    const int steps = 6;
    vec2 way = ray.xy * vec2(1.0, -1.0) / max(ray.z, 0.3) * (strength * deepest_relief / bay) / manner.xy;
    float depth = 0.0, stride = 0.5;
    for (int i = 0; i < steps; ++i, stride *= 0.5) {
        if (1.0 - textureLod(normal_map, place + way * (depth + stride), 0.0).a > depth + stride) depth += stride;
    }
    return place + way * depth;
}

// How bright the floor, wall or ceiling is that a ray meets in the room behind a window.
float room_behind(vec2 within, vec3 ray, float luck) {
    vec3 from = vec3(within, 0.0), size = vec3(1.0, 1.0, 0.8 + 0.6 * luck);
    vec3 reach = abs(step(0.0, ray) * size - from) / max(abs(ray), 1e-4);
    float first = min(reach.x, min(reach.y, reach.z));
    vec3 hit = from + ray * first;
    vec2 on_wall = vec2(first == reach.x ? hit.z : hit.x, hit.y);
    vec2 from_picture = abs(on_wall - vec2(0.3 + 0.4 * luck, 0.58)) - vec2(0.13, 0.1);
    float wall = (first == reach.x ? 0.75 : 1.0) * (max(from_picture.x, from_picture.y) < 0.0 ? 0.55 : 1.0);
    vec3 from_lamp = hit - vec3(0.5, 0.85, 0.45);
    return (first == reach.y ? (ray.y > 0.0 ? 1.0 : 0.4) : wall) * (0.55 + 0.9 / (1.0 + 6.0 * dot(from_lamp, from_lamp)));
}

// From afar, open country is a patchwork of crops between hedges.
vec3 farmland(vec2 ground) {
    ground = mat2(0.8, 0.6, -0.6, 0.8) * (ground + 140.0 * texture(noise, ground / 4100.0).rg) / vec2(120.0, 75.0);
    vec2 pixel = fwidth(ground);
    ground.x += 7.0 * hash(uvec2(int(floor(ground.y)), 1));
    float crop = hash(uvec2(ivec2(floor(ground))));
    vec2 hedge = clamp((vec2(0.025, 0.04) - abs(ground - round(ground))) / pixel + 0.5, 0.0, 1.0);
    vec3 field = (crop > 0.75 ? vec3(1.7, 1.25, 0.9) : vec3(1.0)) * (0.7 + 0.6 * fract(crop * 23.0));
    return mix(field * (1.0 - 0.55 * max(hedge.x, hedge.y)), vec3(1.0), saturate(2.0 * max(pixel.x, pixel.y)));
}

void main() {
    vec3 normal = is_a_bough ? unit(smooth_normal) : facing_normal();
    vec3 to_eye = unit(eye - position);
    vec3 shelter = shelter_at(normal);
    vec2 place = uv;
    mat2x3 tangents = tangents_of(normal);
#ifdef FRONT
    // Each window is one of those in the maps, picked by where it is, so that no pattern repeats.
    // Those of a few pixels are blurred, or they would twinkle.
    float bays_in_pixel = length(fwidth(uv * manner.xy));
    float blur = 1.0 + smoothstep(0.2, 0.7, bays_in_pixel);
    vec2 uv_x = dFdx(uv) * blur, uv_y = dFdy(uv) * blur;
    vec2 cell = floor(uv * manner.xy);
    float luck = hash(uvec2(ivec2(cell)));
    float close = saturate(1.3 - 14.0 * bays_in_pixel);
    place += floor(vec2(manner.x, manner.x * manner.y) * luck) * manner.w / manner.xy;
    vec3 ray = -vec3(dot(to_eye, unit(tangents[0])), dot(to_eye, unit(tangents[1])), -dot(to_eye, normal));
    if (QUALITY == 2) place = behind_relief(place, ray, close);
#define READ(map) textureGrad(map, place, uv_x, uv_y)
#else
#define READ(map) texture(map, place)
#endif

    vec4 texel = READ(colour_map);
#ifndef FRONT
    vec3 own_tint = mix(vec3(1.0), tint, max(texel.a, manner.w));
#else
    // Far off, dark glass is blended into the wall's texels, and must not bleach it.
    vec3 own_tint = mix(vec3(1.0), tint, saturate(texel.a * mix(1.5, 1.0, close)));
#endif
    Surface surface = Surface(position, normal, paint.rgb * texel.rgb * own_tint, 0.0, emission.a, shelter.x, town_sunlight(normal));
    vec3 glow = emission.rgb;
    surface.normal = bumped(normal, tangents, READ(normal_map).xyz);
    vec2 spot = position.xz + position.y * vec2(0.23, 0.17);
    vec2 stains = vec2(texture(noise, spot / 37.0).b, texture(noise, spot / 610.0).a) - 0.5;
    surface.colour *= max(1.0 + manner.z * (0.5 * stains.x + stains.y * vec3(0.75, 0.55, 0.35)), 0.3);
    if (manner.z > 1.0)
        surface.colour *= mix(vec3(1.0), farmland(position.xz), (1.0 - street_place(position.xz).z) * smoothstep(0.9, 0.96, normal.y) * step(tint.r, tint.g));

#ifdef FRONT
    vec4 lit = READ(emissive_map);
    glow *= lit.rgb * window_light(luck) * (1.3 - 0.15 * close);
    float strip = climbing_yellowness(lit.rgb + vec3(0.0, 0.0, 1e-3));
    surface.colour = repainted(surface.colour, strip);
    glow = repainted(glow, strip);
    vec2 within = fract(uv * manner.xy);
    glow *= mix(1.0, room_behind(vec2(within.x, 1.0 - within.y), ray, fract(luck * 57.0)), lit.a * close);
    vec3 glazing = unit(normal + tangents * ((fract(luck * vec2(131.0, 313.0)) - 0.5) * 0.05 * close));  // no two hang true
    surface.roughness = mix(surface.roughness, 0.3, lit.a);
    glow += mirrored_in_glass(glazing, to_eye, shelter.z) * lit.a;
#endif

    vec3 to_lamp;
    vec3 lamp = street_light_at(position, to_lamp);
    glow += under_the_horde(surface);
    const vec3 shine = vec3(0.04);
    vec3 light = town_sun * surface.sunlight * reflected(surface, shine, to_eye, sun_direction) +
                 lamp * (0.13 * surface.colour + 0.87 * reflected(surface, shine, to_eye, to_lamp)) * (surface.occlusion / shelter.x) +
                 surface.colour * town_ambient(surface.normal, vec3(surface.occlusion, shelter.yz)) +
                 under_ceiling(lamplight_on(position, surface.normal) * (surface.colour + shine));
    vec4 fog = fog_at(position);
    colour = vec4((light + glow) * fog.a + fog.rgb, 1.0);
    cut_leaves(texel.a);
}

#endif
#endif
