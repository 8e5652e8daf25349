// Marks on the level. Each is a box, whose pixels find from the depth what lies inside it. A mark is a function of
// the distance from its centre in space, so it wraps round any shape without stretching. Colours are premultiplied.
// variants: MULTISAMPLED
// uses: common/arena.glsl

const uint hole = 0u, scorch = 1u, stroke = 2u, scar = 3u;
const uint on_world = 0u, on_block = 1u, on_ramp = 2u;

flat VARYING vec4 from;  // and its age there
flat VARYING vec4 to;
flat VARYING vec4 facing;   // and its radius
flat VARYING vec4 column;   // the x and z of its block's centre, half that block's width, and the height that it rides on
flat VARYING vec3 extent;   // the bottom and top of its box, and its seed
flat VARYING vec4 fog;
flat VARYING uint kind;

#ifdef VERTEX

// As in view/decals.hpp.
struct Decal {
    vec4 from, to, facing;
    vec3 low;
    uint kind;
    vec3 high;
    uint mount;
    vec2 block;
    float seed, unused;
};
// Each starts with its height and its ramp's rise, as in blocks.glsl.
layout(std430, binding = 0) readonly buffer Blocks { vec4 blocks[]; };
layout(std430, binding = 1) readonly buffer Decals { Decal decals[]; };

layout(location = 0) uniform int arena_size;
layout(location = 1) uniform uint hot_spot;  // its slot
layout(location = 2) uniform uvec4 rings[3];  // the first slot, the capacity, the oldest to draw, and how many

// Each ring is drawn oldest first, so that new marks lie over old ones.
uint slot_of(uint nth) {
    for (int i = 0; i < 3; ++i) {
        if (nth < rings[i].w) return rings[i].x + (rings[i].z + nth) % max(rings[i].y, 1u);
        nth -= rings[i].w;
    }
    return hot_spot;
}

void main() {
    Decal decal = decals[slot_of(uint(gl_InstanceID))];
    vec3 ride = vec3(0.0);
    if (decal.mount != on_world) {
        ivec2 place = ivec2(decal.block / block_size + 0.5 * float(arena_size));
        vec2 block = blocks[place.y * arena_size + place.x].xy;
        ride.y = block.x + (decal.mount == on_ramp ? block.y : 0.0);
    }
    from = vec4(decal.from.xyz + ride, time - decal.from.w);
    to = vec4(decal.to.xyz + ride, time - decal.to.w);
    facing = decal.facing;
    column = vec4(decal.block, decal.mount == on_world ? 1e9 : 0.5 * block_size, ride.y);
    extent = vec3(decal.low.y + ride.y, decal.high.y + ride.y, decal.seed);
    fog = fog_at(to.xyz);
    kind = decal.kind;
    vec3 corner = vec3(gl_VertexID & 1, gl_VertexID >> 1 & 1, gl_VertexID >> 2);
    gl_Position = view_projection * vec4(mix(decal.low, decal.high, corner) + ride, 1.0);
    gl_Position.z *= 0.99;  // a little further off, since the box may have been cut down to the very face
}

#else

layout(early_fragment_tests) in;
layout(location = 0) out vec4 colour;

const float slack = 0.04;  // m by which a face may be off its box, as a climbable one is
const vec3 soot = vec3(0.006, 0.005, 0.005);

// The piece of the level that a pixel shows.
struct Spot {
    vec3 position, normal;
    float pixel;  // m
    vec4 grain;
    float sunlight;
};

float finite_depth_at(ivec2 texel, int index) { return max(depth_at(texel, index), 1e-7); }

// From the eye.
vec3 offset_at(vec2 pixel, float reversed) { return ray_through(pixel / picture_size) * (near_plane / reversed); }

// Along the surface by one pixel. Depth is linear across a face, so a neighbour that is not on this one shows itself.
vec3 tangent(ivec2 texel, ivec2 step, int index, float here) {
    float before = here - finite_depth_at(texel - step, index), after = finite_depth_at(texel + step, index) - here;
    float slope = abs(before) < abs(after) ? before : after;
    return offset_at(gl_FragCoord.xy + vec2(step), max(here + slope, 1e-7)) - offset_at(gl_FragCoord.xy, here);
}

float share_along(vec3 position) {
    vec3 line = to.xyz - from.xyz;
    return saturate(dot(position - from.xyz, line) / max(dot(line, line), 1e-8));
}

bool within_reach(vec3 position) { return distance(position, mix(from.xyz, to.xyz, share_along(position))) < facing.w; }

vec4 noise_texel(ivec2 texel) { return texelFetch(noise, texel & 255, 0); }

// A software renderer pays dearly for filtering.
vec4 noise_at(vec2 place, float level) {
#if QUALITY == 0
    return noise_texel(ivec2(floor(place * 256.0)));
#else
    if (level > 0.0) return textureLod(noise, place, level);
    // The sampler's own blend has only eight bits, which a crack seen from close by shows as blocks.
    vec2 at = place * 256.0 - 0.5, share = fract(at);
    ivec2 first = ivec2(floor(at));
    return mix(mix(noise_texel(first), noise_texel(first + ivec2(1, 0)), share.x),
               mix(noise_texel(first + ivec2(0, 1)), noise_texel(first + 1), share.x), share.y);
#endif
}

// What is left of a glow: the share of its life that remains, to the power 15.
float heat_at(float age, float life) {
    float fifth = fifth_power(saturate(1.0 - age / life));
    return fifth * fifth * fifth;
}

// From a dull red through orange to white.
vec3 incandescence(float heat) { return vec3(9.0, 3.6 * heat + 0.22, 1.5 * heat * heat + 0.015) * heat; }

// Marks are matt.
vec3 daylight(vec3 normal, float sunlight) {
    return mix(bounce_light, sky_light, 0.5 + 0.5 * normal.y) + vec3(0.12, 0.09, 0.07) + sun_colour * sunlight * saturate(dot(normal, sun_direction));
}

// 1 inside a radius and 0 outside, over `blur`.
float inside(float radius, float edge, float blur) { return saturate((edge - radius) / blur + 0.5); }

// Across the plane that was struck, with what wraps round an edge unfolded onto it.
vec2 bearing_of(vec3 offset) {
    vec3 across = unit(cross(facing.xyz, vec3(0.61, 0.13, 0.78)));
    vec2 flat_offset = vec2(dot(offset, across), dot(offset, cross(facing.xyz, across)));
    return flat_offset * inversesqrt(max(dot(flat_offset, flat_offset), 1e-10));
}

// A pit, in a star of chips that have flaked off to bare metal, in a smudge.
vec4 bullet_hole(Spot spot) {
    vec3 offset = spot.position - to.xyz;
    float radius = length(offset) / facing.w, blur = max(spot.pixel / facing.w, 0.015);
    vec2 bearing = bearing_of(offset);
    uint key = uint(extent.z * 65536.0), chips = 9u + key % 5u;
    float turn = fract(atan(bearing.y, bearing.x + 1e-6) / (2.0 * pi) + extent.z) * float(chips);
    uint chip = uint(turn) % chips;
    float first = hash(uvec2(key, chip)), second = hash(uvec2(key, (chip + 1u) % chips));
    float rough = spot.grain.g - 0.5;
    float edge = 0.29 + 0.2 * square(mix(first, second, fract(turn))) + 0.3 * rough;
    float bare = inside(radius, edge, blur), pit = inside(radius, 0.21 + 0.1 * rough, blur);

    vec3 facet = unit(spot.normal - unit(offset) * (0.3 + first));
    vec3 metal = vec3(0.2, 0.25, 0.34) * (0.3 + 0.9 * second) * smoothstep(0.1, 0.4, radius) * daylight(facet, spot.sunlight);
    // Cracks run out from between the chips.
    float crack = inside(abs(fract(turn + 0.5) - 0.5 + rough) * radius, 0.03 * (1.0 - radius), blur) * inside(radius, 0.3 + 0.7 * first, 0.2);
    float cover = max(max(bare, crack), 0.8 * fade_out(0.3, 0.95, radius - 0.7 * rough)) * fade_out(0.8, 1.0, radius);
    vec3 glow = incandescence(heat_at(to.w, 3.0) * fade_out(0.05, 0.27, radius));
    return vec4(metal * bare * (1.0 - pit) * (1.0 - 0.7 * crack) + glow, cover);
}

// A molten groove between lips of pale slag, in a band of soot. `away` is in metres from its middle.
vec4 scorch_mark(Spot spot, float away, float age, vec3 light) {
    vec4 coarse = spot.grain;
    float radius = away / facing.w, blur = max(spot.pixel / facing.w, 0.04);
    float ragged = radius * (0.45 + 1.1 * coarse.g);
    float groove = inside(ragged, 0.26, blur), lips = inside(ragged, 0.37, 1.5 * blur) - groove;
    float cover = 0.95 * fade_out(0.4, 0.95, ragged) * fade_out(0.75, 1.0, radius);
    vec3 paint = soot * cover + vec3(0.2, 0.16, 0.13) * lips * smoothstep(0.3, 0.7, coarse.b);

    // A crust forms as it cools, and the glow draws back into the cracks.
    float heat = heat_at(age, 18.0);
    float cracks = saturate(1.0 - abs(coarse.a - 0.5) * 7.0);
    float molten = mix(0.1 + 0.9 * cracks * cracks, 1.0, heat * heat) * fade_out(0.0, 0.36 + 0.5 * blur, ragged * 0.9);
    return vec4(paint * light + incandescence(heat * (molten + 0.06 * square(saturate(1.0 - radius)))), cover);
}

vec4 scorch_line(Spot spot) {
    vec3 light = daylight(spot.normal, spot.sunlight);
    float share = share_along(spot.position);
    vec4 mark = scorch_mark(spot, distance(spot.position, mix(from.xyz, to.xyz, share)), mix(from.w, to.w, share), light);
    if (kind == scorch) return mark;
    // The round end of the stroke before is there already. This is what must go over it to make the mark, with no bead.
    vec4 under = scorch_mark(spot, distance(spot.position, from.xyz), from.w, light);
    float through = (1.0 - mark.a) / (1.0 - under.a);
    return vec4(mark.rgb - under.rgb * through, 1.0 - through);
}

// Rays of soot and ash round a bed of cracked slag.
vec4 blast_scar(Spot spot) {
    vec3 offset = spot.position - to.xyz;
    float radius = length(offset) / facing.w;
    float level_with = 1.0 - abs(dot(unit(offset), facing.xyz));
    vec4 rays = noise_at(bearing_of(offset) * (0.16 * level_with + 0.09 * radius) + extent.z * 7.0, 0.5);
    vec4 coarse = spot.grain;
    float ragged = radius * (0.28 + 0.8 * rays.b + 0.6 * coarse.g);
    float cover = 0.94 * fade_out(0.45, 1.0, ragged) * fade_out(0.8, 1.0, radius);
    float ash = smoothstep(0.52, 0.72, rays.a) * smoothstep(0.15, 0.4, ragged) * fade_out(0.5, 0.9, ragged) * coarse.r;
    vec3 paint = (soot + vec3(0.11, 0.095, 0.09) * ash) * cover;

    float bed = fade_out(0.05, 0.7, mix(radius, ragged, 0.6));
    float cracks = saturate(1.0 - min(abs(coarse.a - 0.5), abs(coarse.b - 0.5)) / (0.012 + 0.05 * bed));
    float heat = heat_at(to.w, 26.0) * (0.75 * cracks * cracks * bed + 0.5 * fifth_power(bed) * coarse.r);
    // What faces away from the blast was sheltered.
    float exposed = smoothstep(-0.25, 0.0, dot(spot.normal, unit(facing.xyz * 0.3 * facing.w - offset)));
    return vec4(paint * daylight(spot.normal, spot.sunlight) + incandescence(heat), cover) * exposed;
}

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    int index = 0;
    float here = 2.0;
#ifdef MULTISAMPLED
    // It covers the samples that are within its reach, and is shaded once, at the furthest: a nearer one may be a body's.
    int covered = 0;
    for (int i = 0; i < depth_samples(); ++i) {
        float reversed = finite_depth_at(texel, i);
        if (!within_reach(eye + offset_at(gl_FragCoord.xy, reversed))) continue;
        covered |= 1 << i;
        if (reversed < here) index = i;
        here = min(here, reversed);
    }
    gl_SampleMask[0] = covered;
    if (covered == 0) discard;
#else
    here = finite_depth_at(texel, 0);
#endif

    Spot spot;
    spot.position = eye + offset_at(gl_FragCoord.xy, here);
    spot.pixel = pixel_size * near_plane / here;
#if QUALITY == 0
    spot.normal = unit(cross(unit(dFdx(spot.position)), unit(dFdy(spot.position))));
#else
    spot.normal = unit(cross(unit(tangent(texel, ivec2(1, 0), index, here)), unit(tangent(texel, ivec2(0, 1), index, here))));
#endif
    // A wall is on the line between two blocks, and belongs to the one behind it.
    vec2 in_block = abs(spot.position.xz + 0.01 * unit(spot.position - eye).xz - step(0.8, abs(spot.normal.xz)) * spot.normal.xz * (slack + 0.5 * spot.pixel) - column.xy);
    float past_box = max(extent.x - spot.position.y, spot.position.y - extent.y);
    bool far_side = dot(spot.normal, facing.xyz) < -0.8;
    if (!within_reach(spot.position) || max(in_block.x, in_block.y) > column.z || past_box > slack + spot.pixel || far_side) discard;

    vec3 riding = spot.position - vec3(0.0, column.w, 0.0);
    vec2 flat_place = abs(spot.normal.y) > 0.6 ? riding.xz : abs(spot.normal.x) > 0.6 ? riding.zy : riding.xy;
    float per_metre = kind == hole ? 0.9 : kind == scar ? 0.075 : 0.33;
    spot.grain = noise_at(flat_place * per_metre, log2(max(spot.pixel * per_metre * 256.0, 1.0)));
    spot.sunlight = QUALITY == 0 ? 0.2 : terrain_sunlight(spot.position, spot.normal);
    vec4 mark = kind == hole ? bullet_hole(spot) : kind == scar ? blast_scar(spot) : scorch_line(spot);
    colour = vec4(mark.rgb * fog.a + fog.rgb * mark.a, mark.a);
}

#endif
