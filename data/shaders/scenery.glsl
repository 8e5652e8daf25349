// A level that is a mesh, lit on both sides. CUT_OUT leaves holes by the colour map's alpha.
// variants: TEXTURED CUT_OUT
// uses: common/scenery.glsl

#ifdef VERTEX

void main() { pass_vertex_on(); }

#else

layout(location = 3) uniform bvec3 has_map;  // colour, emissive, normal

const vec3 climbing_yellow = vec3(0.9, 0.58, 0.03);

// Metres across a face and up it, or along x and z on a floor. `pixel` is how many a pixel covers.
vec2 face_place(vec3 face, out vec2 pixel) {
    vec3 lean = abs(face), spread = max(fwidth(position), 1e-4);
    // The thresholds are off 45 degrees, where levels have many faces that would flicker between two choices.
    ivec2 axes = lean.y > 0.62 ? ivec2(0, 2) : lean.x > 1.1 * lean.z ? ivec2(2, 1) : ivec2(0, 1);
    pixel = vec2(spread[axes.x], spread[axes.y]);
    return vec2(position[axes.x], position[axes.y]);
}

// The share of a pixel that lines at whole numbers cover. They fade out before they can shimmer.
float grid(vec2 place, vec2 pixel, float half_width) {
    vec2 width = max(vec2(half_width), 0.6 * pixel);
    vec2 cover = clamp((width - abs(place - round(place))) / pixel + 0.5, 0.0, 1.0) * half_width / width;
    cover *= clamp(1.5 - 3.0 * pixel, 0.0, 1.0);
    return max(cover.x, cover.y);
}

// Metre tiles within 4 m panels, so that a bare face still shows its size, its distance and your speed.
float panelling(vec2 place, vec2 pixel) {
    float tone = 0.9 + 0.2 * hash(uvec2(ivec2(floor(place / 4.0))));
    return tone * (1.0 - 0.3 * grid(place, pixel, 0.012)) * (1.0 - 0.55 * grid(place / 4.0, pixel / 4.0, 0.008));
}

float chevrons(vec2 place, vec2 pixel) {
    float across = abs(fract(place.x) - 0.5);
    float band = abs(fract((place.y + across) / 0.75) - 0.5);
    float blur = 1.5 * (pixel.x + pixel.y);
    float cover = saturate((0.13 - band) / blur + 0.5) * saturate((0.36 - across) / pixel.x + 0.5);
    return mix(cover, 0.19, saturate(2.0 * blur - 0.3));
}

// Interiors get no sun, so a little light comes from everywhere and a little from the eye.
vec3 fill_light(Surface surface) {
    vec3 to_eye = eye - position;
    float lamp = saturate(dot(surface.normal, unit(to_eye))) / (1.0 + 0.006 * dot(to_eye, to_eye));
    return surface.colour * surface.occlusion * (vec3(0.08, 0.075, 0.08) + vec3(0.5, 0.36, 0.2) * lamp);
}

void main() {
    vec3 normal = facing_normal();
    vec2 pixel;
    vec2 place = face_place(normal, pixel);

    Surface surface = Surface(position, normal, paint.rgb * tint, paint.a, emission.a, 1.0, 1.0);
    vec3 glow = emission.rgb;
    bool bare = true;
#ifdef TEXTURED
    bare = !has_map.x;
    if (has_map.x) surface.colour *= texture(colour_map, uv).rgb;
    if (has_map.y) glow *= texture(emissive_map, uv).rgb;
#if QUALITY > 0
    if (has_map.z) surface.normal = bumped(normal, tangents_of(normal), texture(normal_map, uv).xyz);
#endif
#endif
    if (bare) {
        // Bare white, the default of every exporter, turns to slate: the horde is white, and must stand out.
        float whiteness = smoothstep(0.45, 0.78, min(surface.colour.r, min(surface.colour.g, surface.colour.b)));
        surface.colour *= mix(vec3(1.0), vec3(0.13, 0.19, 0.3), whiteness) * panelling(place, pixel);
    }
    if (climbable > 0.5 && bare) {
        float mark = chevrons(place, pixel);
        surface.colour = mix(surface.colour, repainted(climbing_yellow, 1.0), 0.8) * (1.0 - 0.85 * mark);
        surface.metallic = 0.0;
        glow += repainted(climbing_yellow, 1.0) * 0.12 * (1.0 - mark);
    }

    // Looking up the shadow a little way from the sun, along the face, keeps light out of the corners of thin walls.
    vec3 sheltered = position - (sun_direction - normal * dot(normal, sun_direction)) * (3.0 * terrain_texel);
    surface.sunlight = level_sunlight(sheltered, normal);
#if QUALITY > 0
    glow += under_the_horde(surface);
    if (in_town()) surface.sunlight = town_sunlight(normal);
#endif
    glow += surface.colour * street_light_on(position, surface.normal);
    vec4 fog = fog_at(position);
    colour = vec4((shade(surface) + fill_light(surface) + glow) * fog.a + fog.rgb, 1.0);
#ifdef CUT_OUT
    if (texture(colour_map, uv).a < alpha_cutoff) discard;  // last, since derivatives are undefined after it
#endif
}

#endif
