// The faces of the arena's blocks, or with RAMPS its ramps, one instance each. DEPTH_ONLY draws them into the sun's shadow.
// variants: RAMPS DEPTH_ONLY
// uses: common/arena.glsl

struct Block {
    float height;     // m
    float ramp_rise;  // m
    int ramp;         // the side that it rises toward, or -1
    int ramp_list;    // the index of the block under the nth ramp
};
layout(std430, binding = 0) readonly buffer Blocks { Block blocks[]; };

layout(location = 0) uniform int size;

const float void_height = -90.0;
const ivec2 sides[4] = ivec2[](ivec2(1, 0), ivec2(-1, 0), ivec2(0, 1), ivec2(0, -1));

// Art, not physics: slate's own blue would turn the orange sun on a wall to grey.
vec3 sunlit_slate(vec3 facing) { return mix(vec3(0.165, 0.115, 0.11), vec3(0.075, 0.115, 0.215), facing.y); }

#ifndef DEPTH_ONLY
#if QUALITY == 0
// With no GPU these are most of the pixels, so they are lit at their corners. Fog has dimmed both lights.
VARYING vec3 in_shade;
VARYING vec3 from_sun;
VARYING vec3 shadow_place;
VARYING vec4 fog;
flat VARYING vec3 rake;  // how a slope across and down the face turns it to the sun, and how much the face looks up
#else
VARYING vec3 position;
flat VARYING vec3 normal;
flat VARYING vec3 across;
#endif
VARYING vec2 panel;  // m across and down the face
// A floor: how much higher the ground is to its left, right, top and bottom, then past each corner.
// A wall: how far its walls to the left and right stand out, and how far down the floor is at each end.
flat VARYING vec4 beside;
flat VARYING vec4 corners;
flat VARYING uvec2 identity;
#endif

#ifdef VERTEX

Block block_at(ivec2 place) {
    bool inside = all(greaterThanEqual(place, ivec2(0))) && all(lessThan(place, ivec2(size)));
    return inside ? blocks[place.y * size + place.x] : Block(void_height, 0.0, -1, 0);
}

// The height of a block's surface at an offset from its centre, in half blocks.
float height_of(Block block, vec2 offset) {
    if (block.ramp < 0) return block.height;
    return block.height + max(0.0, block.ramp_rise + (dot(offset, vec2(sides[block.ramp])) - 1.0) * 0.5 * block_size);
}
float height_beside(ivec2 place, ivec2 step) { return height_of(block_at(place + step), -vec2(step)); }

vec3 centre_of(ivec2 place) { return vec3(place.x, 0.0, place.y) * block_size + vec3(1.0, 0.0, 1.0) * 0.5 * block_size * float(1 - size); }

struct Corner {
    vec3 position, normal, across;
    vec2 panel;
    vec4 beside, corners;
};

Corner floor_corner(ivec2 place, Block block, vec2 corner) {
    vec4 edges = vec4(height_beside(place, ivec2(-1, 0)), height_beside(place, ivec2(1, 0)),
                      height_beside(place, ivec2(0, -1)), height_beside(place, ivec2(0, 1)));
    vec4 diagonals = vec4(height_beside(place, ivec2(-1, -1)), height_beside(place, ivec2(1, -1)),
                          height_beside(place, ivec2(-1, 1)), height_beside(place, ivec2(1, 1)));
    vec3 at = centre_of(place) + vec3(corner.x - 0.5, 0.0, corner.y - 0.5) * block_size + vec3(0.0, block.height, 0.0);
    return Corner(at, vec3(0.0, 1.0, 0.0), vec3(1.0, 0.0, 0.0), corner * block_size, edges - block.height, diagonals - block.height);
}

// A wall reaches down only as far as its neighbour's top, so a hidden one has no area.
Corner wall_corner(ivec2 place, Block block, ivec2 side, vec2 corner) {
    ivec2 right = ivec2(side.y, -side.x);
    Block below = block_at(place + side);
    float drop = max(block.height - below.height, 0.0) * corner.y;
    vec3 out_of = vec3(side.x, 0.0, side.y), along = vec3(right.x, 0.0, right.y);
    vec3 at = centre_of(place) + (0.5 * out_of + (corner.x - 0.5) * along) * block_size + vec3(0.0, block.height - drop, 0.0);
    vec4 around = vec4(block_at(place + side - right).height, block_at(place + side + right).height,
                       height_of(below, -vec2(side + right)), height_of(below, vec2(right - side)));
    return Corner(at, out_of, along, vec2(corner.x * block_size, drop), block.height - around, vec4(0.0));
}

// Faces 0 to 3: the slope, its two sides, and its back. While it comes out of its block, only its head shows.
Corner ramp_corner(ivec2 place, Block block, int face, vec2 corner) {
    ivec2 side = sides[block.ramp], right_side = ivec2(-side.y, side.x);
    vec3 way = vec3(side.x, 0.0, side.y), right = vec3(right_side.x, 0.0, right_side.y);
    vec3 head = centre_of(place) + 0.5 * block_size * way + vec3(0.0, block.height + block.ramp_rise, 0.0);
    float down = corner.y * block.ramp_rise;
    if (face == 0) {
        Block left_block = block_at(place - right_side), right_block = block_at(place + right_side);
        vec2 flanks = vec2(height_of(left_block, vec2(0.0)), height_of(right_block, vec2(0.0))) - height_of(block, vec2(0.0));
        vec3 at = head + right * (corner.x - 0.5) * block_size - (way + vec3(0.0, 1.0, 0.0)) * down;
        return Corner(at, normalize(vec3(0.0, 1.0, 0.0) - way), right, vec2(corner.x * block_size, down), vec4(flanks, 0.0, 0.0), vec4(0.0));
    }
    vec4 around = vec4(9.0, 9.0, block.ramp_rise, block.ramp_rise);
    if (face == 3) {
        vec3 at = head - right * (corner.x - 0.5) * block_size - vec3(0.0, down, 0.0);
        return Corner(at, way, -right, vec2(corner.x * block_size, down), around, vec4(0.0));
    }
    float facing = face == 1 ? 1.0 : -1.0;
    float back = (face == 1 ? 1.0 - corner.x : corner.x) * down;
    vec3 at = head + right * facing * 0.5 * block_size - way * back - vec3(0.0, down, 0.0);
    return Corner(at, right * facing, way * facing, vec2(face == 1 ? block_size - back : back, down), around, vec4(1.0));
}

void main() {
    int face = gl_VertexID / 4 % 8;
    vec2 corner = quad_corner(gl_VertexID);
#ifdef RAMPS
    int index = blocks[gl_InstanceID].ramp_list;
    ivec2 place = ivec2(index % size, index / size);
    Corner made = ramp_corner(place, blocks[index], face, corner);
#else
    ivec2 place = ivec2(gl_VertexID / 32 % 256, gl_VertexID / 32 / 256);
    Block block = block_at(place);
    Corner made = face == 0 ? floor_corner(place, block, corner) : wall_corner(place, block, sides[face - 1], corner);
#endif

#ifdef DEPTH_ONLY
    gl_Position = terrain_shadow_matrix * vec4(made.position, 1.0);
#else
    gl_Position = view_projection * vec4(made.position, 1.0);
#if QUALITY == 0
    Surface surface = Surface(made.position, made.normal, slate, 0.15, 0.55, 1.0, 0.0);
    fog = fog_at(made.position);
    in_shade = shade(surface) * fog.a;
    surface.colour = sunlit_slate(made.normal);
    from_sun = sun_colour * reflected(surface, mix(vec3(0.04), slate, 0.15), unit(eye - made.position), sun_direction) * fog.a;
    shadow_place = (terrain_shadow_matrix * vec4(made.position + made.normal * (2.2 * terrain_texel), 1.0)).xyz * vec3(0.5, 0.5, 1.0) + vec3(0.5, 0.5, 0.0);
    vec2 toward_sun = vec2(dot(made.across, sun_direction), dot(cross(made.across, made.normal), sun_direction));
    rake = vec3(-toward_sun / max(dot(made.normal, sun_direction), 0.3), made.normal.y);
#else
    position = made.position;
    normal = made.normal;
    across = made.across;
#endif
    panel = made.panel;
    beside = made.beside;
    corners = made.corners;
    identity = uvec2(abs(2 * place.x + 1 - size) * 8 + face, 2 * place.y - size);
#endif
}

#elif defined(DEPTH_ONLY)

void main() {}

#else

layout(location = 0) out vec4 colour;

// x is the strip of light along a ledge, and y is the glow that it spills. Far off, the strip is kept over a pixel
// wide, and dimmer, and reaches right to the edge, or it would break into crawling dashes.
vec2 ledge_light(float distance, float pixel) {
    const float inset = 0.07, half_width = 0.022;  // m
    float width = max(half_width, 0.7 * pixel);
    float off = max(distance - inset, (inset - distance) * saturate(1.0 - pixel / inset));
    float thinned = half_width / width;
    return vec2(saturate((width - off) / (1.4 * pixel) + 0.5) * mix(thinned, sqrt(thinned), 0.3), square(saturate(1.0 - distance / 0.9)));
}

float contact_shade(float distance, float wall_height) {
    return 1.0 - 0.62 * saturate(wall_height * 0.6) * square(saturate(1.0 - distance / 2.2));
}

// Which of the panels' textures is here, and a number of its own.
vec2 pick_panel(float upward) {
    bool wall = upward < 0.1;
    float pick = hash(identity + uvec2(0, wall ? uint(panel.y / block_size) * 977u : 0u));
    return vec2(!wall && upward < 0.9 ? float(floor_panels + wall_panels) : panel_layer(wall, pick), pick);
}

#if QUALITY == 0

// Walls and floors share one path, and look only at the nearer edge each way.
void main() {
    vec2 pixel = max(fwidth(panel), 1e-4);
    bool wall = rake.z < 0.1;
    vec2 to_edge = min(panel, block_size - panel);
    vec2 rise = mix(beside.xz, beside.yw, greaterThan(panel, vec2(0.5 * block_size)));
    float occlusion = contact_shade(to_edge.x, wall ? panel.y - rise.x : rise.x) *
                      contact_shade(wall ? mix(beside.z, beside.w, panel.x / block_size) - panel.y : to_edge.y, wall ? 1.3 : rise.y);
    vec2 lit_edges = wall ? vec2(0.0, 1.0 - corners.x) : clamp(-rise * 5.0 - 0.1, 0.0, 1.0);
    vec2 ledge = max(ledge_light(to_edge.x, pixel.x) * lit_edges.x, ledge_light(wall ? panel.y : to_edge.y, pixel.y) * lit_edges.y);

    vec2 pick = pick_panel(rake.z);
    vec4 texel = texture(panels, vec3(panel / block_size, pick.x));
    float sunlight = textureLod(terrain_shadow, shadow_place, 0.0) * max(1.0 + dot(texel.xy * 2.0 - 1.0, rake.xy), 0.0);
    vec3 light = (in_shade * occlusion + from_sun * sunlight) * (texel.b * panel_tone(pick.y));
    colour = vec4(light + panel_glow(ledge, texel) * fog.a + fog.rgb, 1.0);
}

#else

void floor_details(vec2 pixel, inout float occlusion, inout vec2 ledge) {
    vec4 distances = vec4(panel.x, block_size - panel.x, panel.y, block_size - panel.y);
    for (int i = 0; i < 4; ++i) {
        occlusion *= contact_shade(distances[i], beside[i]);
        ledge = max(ledge, ledge_light(distances[i], pixel[i / 2]) * saturate(-beside[i] * 5.0 - 0.1));
        float lone_corner = corners[i] - max(max(beside[i % 2], beside[2 + i / 2]), 0.0);
        occlusion *= contact_shade(length(vec2(distances[i % 2], distances[2 + i / 2])), lone_corner);
    }
}

void wall_details(vec2 pixel, inout float occlusion, inout vec2 ledge) {
    float floor_depth = mix(beside.z, beside.w, panel.x / block_size);
    occlusion *= contact_shade(floor_depth - panel.y, 1.3);
    occlusion *= contact_shade(panel.x, panel.y - beside.x) * contact_shade(block_size - panel.x, panel.y - beside.y);
    ledge = ledge_light(panel.y, pixel.y) * (1.0 - corners.x);
}

void main() {
    vec2 pixel = max(fwidth(panel), 1e-4);
    float occlusion = 1.0;
    vec2 ledge = vec2(0.0);
    bool wall = normal.y < 0.1;
    vec2 pick = pick_panel(normal.y);
    if (wall) {
        wall_details(pixel, occlusion, ledge);
    } else {
        floor_details(pixel, occlusion, ledge);
    }

    vec4 texel = texture(panels, vec3(panel / block_size, pick.x));
    vec2 slope = panel_slope(texel);
    Surface surface;
    surface.position = position;
    surface.normal = unit(normal - across * slope.x - cross(across, normal) * slope.y);
    surface.colour = slate * texel.b * panel_tone(pick.y);
    surface.metallic = 0.15;
    surface.occlusion = occlusion * saturate(texel.b * 2.5);
    surface.sunlight = level_sunlight(position, normal);
    vec3 glow = panel_glow(ledge, texel);

    vec4 stain = stain_at(position, wall);
    surface.colour *= 0.75 + 0.5 * stain.b;
    surface.roughness = 0.36 + 0.24 * stain.a;

    vec2 horde = horde_over(position, normal);
    surface.occlusion *= (1.0 - 0.8 * saturate(horde.r)) / (1.0 + 0.8 * horde.g);
    surface.sunlight *= (1.0 - 0.6 * saturate(horde.r)) / (1.0 + 1.2 * horde.g);
    glow += ember * texel.b * 0.2 * horde.g / (1.0 + horde.g) * (1.0 - 0.85 * saturate(horde.r));
    glow += sun_colour * surface.sunlight * saturate(dot(surface.normal, sun_direction)) * surface.colour * (sunlit_slate(normal) / slate - 1.0) * (1.0 - surface.metallic);

    // The share that it mirrors, for reflections.glsl.
    float grazing = 1.0 - saturate(unit(eye - position).y);
    float polish = normal.y > 0.9 ? (0.07 + 0.5 * fifth_power(grazing)) * saturate(texel.b * 4.0 - 1.0) * (1.45 - 1.1 * stain.a) * (0.7 + 0.5 * fract(pick.y * 91.0)) : 0.0;

    vec4 fog = fog_at(position);
    colour = vec4((shade(surface) + glow) * fog.a + fog.rgb, 1.0 - polish * fog.a);
}

#endif
#endif
