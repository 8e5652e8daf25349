// Far enemies, each a quad that shows the nearest of the pictures that impostor_bake.glsl made, lit as a body is.

VARYING vec2 place;  // in the layer
flat VARYING vec3 cell;  // its layer, its LOD, and what its paint is dimmed by
flat VARYING vec3 position;
flat VARYING vec4 turn;  // from the cell's view to the world
flat VARYING vec3 lamps;
flat VARYING vec4 fog;
flat VARYING vec3 state;  // its heat, how bare it is, and the share of the sun that it gets
#if QUALITY == 0
flat VARYING vec3 lamplight;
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
    float distance = max(distance(eye, middle), 1e-3);
    vec3 to_eye = (eye - middle) / distance;
    // No two change their picture on the same ring round the eye.
    float own = fract(placement.w * 997.0) - 0.5;
    float heading = 2.0 * atan(rotation.y, rotation.w);
    float side = round((atan(to_eye.x, to_eye.z + 1e-9) - heading) * sides / (2.0 * pi));
    float height = clamp(round((asin(clamp(to_eye.y, -1.0, 1.0)) - lowest) / rise + 0.4 * own), 0.0, 3.0);
    vec2 angles = 0.5 * vec2(heading + side * 2.0 * pi / sides, -lowest - rise * height);
    vec2 sines = sin(angles), cosines = cos(angles);
    turn = vec4(cosines.x * sines.y, sines.x * cosines.y, -sines.x * sines.y, cosines.x * cosines.y);

    int index = int(height * sides + mod(side, sides));
    vec4 outline = outlines[int(figure.y) * 64 + index];
    vec2 corner = (quad_corner(gl_VertexID) * 2.0 - 1.0) * vec2(1.0, -1.0);
    place = (vec2(index % 8, index / 8) + 0.5 + 0.5 * corner) / 8.0;
    vec3 at = middle + rotate(turn, vec3(outline.xy + corner * outline.zw, 0.0)) * placement.w;
    // Toward the eye, which moves nothing on screen, so that the floor does not cut off its nearer foot.
    gl_Position = view_projection * vec4(mix(at, eye, min(0.5 * figure.x / distance, 0.5)), 1.0);

    position = middle;
    cell = vec3(figure.y, level.x, paint_seen_from(distance) * paint_under_heat(heat.y, level.y));
    lamps = lamps_of_kinds[int(figure.y) / poses] * heat.x;
    fog = fog_at(middle);
    state = vec3(heat.y, level.y, terrain_sunlight(middle + vec3(0.0, 0.3 * figure.x, 0.0), sun_direction));
#if QUALITY == 0
    lamplight = under_ceiling(0.5 * lamplight_on(middle, 0.7 * to_eye)) * 2.0;
#endif
}

#else

layout(binding = 8) uniform sampler2DArray paints;
layout(binding = 9) uniform sampler2DArray reliefs;
layout(location = 0) out vec4 colour;

void main() {
    vec4 painted = texture(paints, vec3(place, cell.x));
    vec4 relief = texture(reliefs, vec3(place, cell.x));
    int kept = samples_kept(cell.y, 4.0, painted.a);
    if (kept == 0) discard;
#if QUALITY == 2
    gl_SampleMask[0] = kept;
#endif
    float whole = 1.0 / max(painted.a, 0.01);
    relief *= whole;
    vec3 paint = painted.rgb * painted.rgb * square(whole);
    // A mipmap's normal is short, which dims it as the mean of its faces would be.
    vec2 slope = relief.xy * 2.0 - 1.0;
    float head_on = 0.85 * sqrt(saturate(1.0 - dot(slope, slope)));
    vec3 normal = rotate(turn, vec3(slope, head_on));
    vec3 glow = lamps * relief.z + heat_glow(state.x, state.y, paint, 1.0 - head_on);
    paint *= cell.z;
#if QUALITY == 0
    vec3 light = paint * (daylight_on(normal, state.z) * (1.0 - 0.6 * relief.w) + lamplight) + rim_light(paint, head_on);
#else
    vec3 light = shade(Surface(position, normal, paint, relief.w, 0.55, 1.0, state.z)) + rim_light(paint, head_on);
#endif
    colour = vec4((light + glow) * fog.a + fog.rgb, 1.0);
}

#endif
