// Boxes in the arena's style: blocks, wall-run panels, climbable faces, jump pads, lights and the course's signs.
// variants: DEPTH_ONLY
// uses: common/arena.glsl

const uint block = 0u, panel = 1u, climbable = 2u, pad = 3u, tower = 4u, frame = 5u, light = 6u, bead = 7u,
           arrows = 8u, arrows_down = 9u, brink = 10u, target = 11u, chequer = 12u;

#ifndef DEPTH_ONLY
VARYING vec3 position;
VARYING vec2 place;  // m across and down the face
flat VARYING vec2 extent;
flat VARYING vec3 normal;
flat VARYING vec3 across;
flat VARYING uint kind;
VARYING float brightness;  // of a light
#endif

#ifdef VERTEX

layout(location = 0) in vec4 low;  // and how far its top falls toward -Z
layout(location = 1) in vec3 high;
layout(location = 2) in uint slab_kind;

// The bits of each face's corners, x, y and z, in quad_corner()'s order.
const ivec4 faces[6] = ivec4[](ivec4(2, 3, 6, 7), ivec4(4, 5, 0, 1), ivec4(6, 7, 4, 5), ivec4(3, 2, 1, 0),
                               ivec4(7, 3, 5, 1), ivec4(2, 6, 0, 4));

vec3 corner_at(int bits) {
    vec3 point = mix(low.xyz, high, vec3(bits & 1, bits >> 1 & 1, bits >> 2));
    return point - vec3(0.0, (bits & 6) == 2 ? low.w : 0.0, 0.0);
}

void main() {
    ivec4 face = faces[gl_VertexID / 4];
    vec3 at = corner_at(face[gl_VertexID % 4]);
#ifdef DEPTH_ONLY
    gl_Position = slab_kind >= light ? vec4(2.0, 2.0, 0.0, 1.0) : terrain_shadow_matrix * vec4(at, 1.0);
#else
    vec3 first = corner_at(face.x), right = corner_at(face.y) - first, down = corner_at(face.z) - first;
    normal = unit(cross(down, right));
    across = unit(right * vec3(1.0, 0.0, 1.0));
    extent = vec2(dot(right, across), length(down));
    place = quad_corner(gl_VertexID) * vec2(extent.x, distance(corner_at(face[gl_VertexID % 2]), corner_at(face[gl_VertexID % 2 + 2])));
    brightness = 5.0;
    if (slab_kind == light || slab_kind == bead) {
        // One that is thinner than a pixel would sparkle, so it is drawn wider and dimmer.
        vec3 middle = 0.5 * (low.xyz + high), half_size = high - middle;
        vec3 shown = max(half_size, vec3(0.45 * pixel_size * distance(eye, at)));
        brightness = max(5.0 * min(half_size.x / shown.x, half_size.y / shown.y), 0.8);
        float away = distance(eye, middle);
        if (slab_kind == bead) shown *= fade_out(38.0, 48.0, away) * saturate(away / 8.0);
        at = middle + sign(at - middle) * shown;
    }
    position = at;
    kind = slab_kind;
    gl_Position = view_projection * vec4(at, 1.0);
#endif
}

#elif defined(DEPTH_ONLY)

void main() {}

#else

layout(location = 0) out vec4 colour;

float stripe(float distance, float half_width, float pixel) {
    float width = max(half_width, 0.6 * pixel);
    return saturate((width - abs(distance)) / pixel + 0.5) * sqrt(half_width / width);
}

// The light that a sign gives.
vec3 sign_light(vec2 pixel, vec2 inside) {
    if (kind == brink) {
        float slant = fract((place.x + place.y) / 0.8) - 0.5;
        return ember * (1.3 * stripe(slant * 0.8, 0.2, pixel.x + min(pixel.y, 0.3)));
    }
    if (kind == chequer) {
        vec2 wave = clamp((abs(fract(place / 2.0 + 0.25) - 0.5) - 0.25) * 4.0 / pixel, -1.0, 1.0);
        return vec3(0.75, 0.9, 1.0) * (0.5 + 0.5 * wave.x * wave.y);
    }
    if (kind == target) {
        float radius = length(place - 0.5 * extent), blur = length(pixel);
        float closing = 3.5 * (1.0 - fract(time * 0.7));
        return ember * 2.2 * (stripe(radius - 3.5, 0.1, blur) + stripe(radius - 2.0, 0.05, blur) + stripe(radius, 0.5, blur) +
                                stripe(radius - closing, 0.04, blur));
    }
    // Chevrons, along which a swell of light runs the way that they point.
    float ahead = kind == arrows ? extent.y - place.y : place.y;
    float pitch = abs(normal.y) < 0.1 ? 0.5 * extent.x : 2.0;
    float along = ahead + (abs(normal.y) < 0.1 ? 0.7 : 1.2) * abs(place.x - 0.5 * extent.x);
    float chevron = stripe((fract(along / pitch) - 0.5) * pitch, 0.13 * pitch, min(pixel.x + pixel.y, 0.5 * pitch));
    float swell = square(square(fract(floor(along / pitch) / 6.0 - time * 0.9)));
    return energy * (chevron * saturate((inside.x - 0.16) / pixel.x) * (0.55 + 2.0 * swell) + 0.5 * stripe(inside.x - 0.03, 0.012, pixel.x));
}

void main() {
    vec2 pixel = max(fwidth(place), 1e-4);
    vec2 inside = min(place, extent - place);
    bool wall = abs(normal.y) < 0.1;
    uvec2 tile = uvec2(ivec2(floor(place / block_size)) + 64) + uvec2(uint(extent.x * 7.0 + extent.y * 3.0), 0u);
    float pick = hash(tile);
    vec4 texel = texture(panels, vec3(place / block_size, panel_layer(wall, pick)));
    vec2 slope = panel_slope(texel);
    vec3 paint = slate * texel.b * panel_tone(pick);
    float ledge = wall ? stripe(place.y - 0.07, 0.022, pixel.y) : max(stripe(inside.x - 0.07, 0.022, pixel.x), stripe(inside.y - 0.07, 0.022, pixel.y));
    float spill = square(saturate(1.0 - (wall ? place.y : min(inside.x, inside.y)) / 0.9));
    vec3 glow = panel_glow(vec2(ledge, spill), texel);
    float roughness = 0.48;
#if QUALITY > 0
    vec4 stain = stain_at(position, wall);
    paint *= 0.75 + 0.5 * stain.b;
    roughness = 0.36 + 0.24 * stain.a;
#endif

    if (kind == tower) {
        paint *= 0.8;
        glow = energy * 0.6 * texel.a;
        roughness = 0.8;
    } else if (kind == frame) {
        // Too narrow for panels, so it has a bright bevel instead.
        paint = mix(vec3(0.03, 0.05, 0.11), vec3(0.16, 0.25, 0.42), max(stripe(inside.x, 0.07, pixel.x), stripe(inside.y, 0.07, pixel.y)));
        glow = vec3(0.0);
        slope = vec2(0.0);
    } else if (kind >= arrows) {
        paint = vec3(0.02, 0.035, 0.08);
        glow = sign_light(pixel, inside);
        slope = vec2(0.0);
    } else if (kind == panel) {
        // Long level lines, with pulses that run along them, say which way to use it.
        float band = (fract(place.y / 1.5) - 0.5) * 1.5;
        float pulse = square(square(fract((position.x + position.z) * 0.11 + floor(place.y / 1.5) * 0.37 + time * 0.5)));
        float groove = stripe(band, 0.16, pixel.y);
        paint = vec3(0.05, 0.12, 0.22) * (1.0 - 0.75 * groove) * (1.0 - 0.8 * stripe((fract(place.x / 4.0 + 0.5) - 0.5) * 4.0, 0.02, pixel.x));
        glow = energy * (4.5 * ledge + stripe(band, 0.035, pixel.y) * (0.7 + 4.0 * pulse));
        slope = vec2(0.0);
    } else if (kind == climbable) {
        // It is seen from a hand's length too, so under the chevrons it is a ribbed, studded grip.
        float lane = abs(fract(place.x / 0.8) - 0.5) * 0.8;
        float chevron = stripe((fract((place.y - 0.7 * lane) / 0.5) - 0.5) * 0.5, 0.11, pixel.x + pixel.y);
        float yellow = max(chevron * step(lane, 0.34), stripe(inside.x - 0.03, 0.03, pixel.x));
        float sharp = saturate(1.0 - 60.0 * pixel.y);
        vec2 stud = fract(place / 0.04) - 0.5;
        float rib = sin(place.y * 2.0 * pi / 0.25);
        paint = mix(vec3(0.03, 0.035, 0.055), repainted(vec3(0.7, 0.44, 0.015), 1.0), yellow) * (0.85 + 0.15 * rib * sharp);
        paint *= 1.0 - 0.7 * stripe(lane - 0.39, 0.012, pixel.x) - 0.3 * sharp * smoothstep(0.25, 0.4, length(stud));
        glow = paint * 0.52 * yellow;
        slope = (vec2(0.0, 0.35 * rib) - stud * fade_out(0.3, 0.4, length(stud))) * sharp;
    } else if (kind == pad) {
        float radius = length(place / extent - 0.5) * 2.0;
        float ripple = square(square(fract(radius * 2.0 - time * 1.3))) * fade_out(0.8, 0.86, radius);
        paint = vec3(0.015, 0.03, 0.06);
        glow = energy * (4.5 * ledge + 2.5 * ripple + 3.0 * fade_out(0.12, 0.22, radius) + 0.1);
        slope = vec2(0.0);
    } else if (kind == light || kind == bead) {
        glow = energy * brightness;
    }

    float sunlight = level_sunlight(position, normal);
    vec3 bumped = unit(normal - across * slope.x - cross(across, normal) * slope.y);
    vec4 fog = fog_at(position);
    colour = vec4((shade(Surface(position, bumped, paint, 0.15, roughness, 1.0, sunlight)) + glow) * fog.a + fog.rgb, 1.0);
}

#endif
