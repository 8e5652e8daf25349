// Far enemies, each a quad that shows the nearest of the pictures that impostor_bake.glsl made, lit as a body is.

VARYING vec2 place;  // in the layer
flat VARYING vec2 cell;  // its layer and its LOD
flat VARYING vec3 lamps;
flat VARYING vec4 fog;
#if QUALITY == 0
// With no GPU a pack of these covers the screen several times over, so all that can be is worked out for the whole quad.
flat VARYING vec3 sunward_in_cell, upward_in_cell;
flat VARYING vec3 all_round, from_above, from_sun, heat_colour;
#else
flat VARYING vec3 position;
flat VARYING vec4 turn;   // from the cell's view to the world
flat VARYING vec4 state;  // its heat, how bare it is, the share of the sun that it gets, and what its paint is dimmed by
#endif

#ifdef VERTEX

layout(location = 0) in vec4 placement;  // position and scale
layout(location = 1) in vec4 rotation;
layout(location = 2) in vec2 heat;    // of its lamps and of its body
layout(location = 3) in vec2 level;   // and how bare it is
layout(location = 4) in vec3 figure;  // its size beside a husk's, its layer, and how high its middle is

// Of each cell: its centre from the body's middle, and half its size.
layout(std430, binding = 3) readonly buffer Outlines { vec4 outlines[]; };
layout(location = 0) uniform vec3 lamps_of_kinds[6];

// See render/horde/impostors.cpp.
const float sides = 16.0, lowest = radians(4.0), rise = radians(24.0);
const int poses = 9;

void main() {
    vec3 middle = placement.xyz + vec3(0.0, figure.z, 0.0);
    float distance = max(distance(head(), middle), 1e-3);
    vec3 to_eye = (head() - middle) / distance;
    // No two change their picture on the same ring round the eye.
    float own = fract(placement.w * 997.0) - 0.5;
    float heading = 2.0 * atan(rotation.y, rotation.w);
    float side = round((atan(to_eye.x, to_eye.z + 1e-9) - heading) * sides / (2.0 * pi));
    float height = clamp(round((asin(clamp(to_eye.y, -1.0, 1.0)) - lowest) / rise + 0.4 * own), 0.0, 3.0);
    vec2 angles = 0.5 * vec2(heading + side * 2.0 * pi / sides, -lowest - rise * height);
    vec2 sines = sin(angles), cosines = cos(angles);
    vec4 to_world = vec4(cosines.x * sines.y, sines.x * cosines.y, -sines.x * sines.y, cosines.x * cosines.y);

    int index = int(height * sides + mod(side, sides));
    vec4 outline = outlines[int(figure.y) * 64 + index];
    vec2 corner = (quad_corner(gl_VertexID) * 2.0 - 1.0) * vec2(1.0, -1.0);
    place = (vec2(index % 8, index / 8) + 0.5 + 0.5 * corner) / 8.0;
    vec3 at = middle + rotate(to_world, vec3(outline.xy + corner * outline.zw, 0.0)) * placement.w;
    // Toward the eye, which moves nothing on screen, so that the floor does not cut off its nearer foot.
    gl_Position = view_projection * vec4(mix(at, eye, min(0.5 * figure.x / distance, 0.5)), 1.0);

    cell = vec2(figure.y, level.x);
    lamps = lamps_of_kinds[int(figure.y) / poses] * heat.x * 0.75;
    fog = fog_at(middle);
    float sunlight = terrain_sunlight(middle + vec3(0.0, 0.3 * figure.x, 0.0), sun_direction);
    float dimmed = paint_seen_from(distance) * paint_under_heat(heat.y, level.y);
#if QUALITY == 0
    dimmed *= 1.12;  // for the gloss that it goes without
    vec4 to_cell = vec4(-to_world.xyz, to_world.w);
    sunward_in_cell = rotate(to_cell, sun_direction);
    upward_in_cell = rotate(to_cell, vec3(0.0, 1.0, 0.0));
    vec3 lamplight = 2.0 * under_ceiling(0.5 * lamplight_on(middle, 0.7 * to_eye));
    all_round = (ambient_on(0.7 * vec3(to_eye.x, 0.0, to_eye.z)) + lamplight + vec3(0.23, 0.2, 0.17)) * dimmed;
    from_above = (0.5 * (sky_light - bounce_light) + vec3(0.2, 0.16, 0.11)) * dimmed;
    from_sun = 0.88 * sun_colour * sunlight * dimmed;
    heat_colour = heat_glow(heat.y, level.y, vec3(0.2), 0.5);
#else
    position = middle;
    turn = to_world;
    state = vec4(heat.y, level.y, sunlight, dimmed);
#endif
}

#else

layout(binding = 8) uniform sampler2DArray paints;
layout(binding = 9) uniform sampler2DArray reliefs;
layout(location = 0) out vec4 colour;

vec4 texel_of(sampler2DArray atlas) {
#if QUALITY == 0
    return texelFetch(atlas, ivec3(clamp(place, 0.0, 0.999) * vec2(textureSize(atlas, 0).xy), cell.x), 0);
#else
    return texture(atlas, vec3(place, cell.x));
#endif
}

void main() {
    vec4 painted = texel_of(paints), relief = texel_of(reliefs);
    int kept = samples_kept(cell.y, 4.0, painted.a);
    if (kept == 0) discard;
#if QUALITY == 2
    gl_SampleMask[0] = kept;
#endif
    float whole = QUALITY == 0 ? 1.0 : 1.0 / max(painted.a, 0.01);
    relief *= whole;
    vec3 paint = painted.rgb * painted.rgb * square(whole);
    vec2 slope = relief.xy * 2.0 - 1.0;
    // A mipmap's normal should be short, as the mean of its faces' is.
    vec3 normal = vec3(slope, (QUALITY == 0 ? 1.0 : 0.9) * sqrt(saturate(1.0 - dot(slope, slope))));
#if QUALITY == 0
    vec3 light = paint * (all_round + from_above * dot(normal, upward_in_cell) + from_sun * saturate(dot(normal, sunward_in_cell))) + heat_colour;
#else
    vec3 light = shade(Surface(position, rotate(turn, normal), paint * state.w, relief.w, 0.55, 1.0, state.z)) +
                 stage_light(paint * state.w, vec2(relief.w, 0.7), rotate(turn, normal), unit(eye - position), state.z) + heat_glow(state.x, state.y, paint, 1.0 - normal.z);
#endif
    colour = vec4((light + lamps * relief.z) * fog.a + fog.rgb, 1.0);
}

#endif
