// The blast's sphere, traced exactly in each pixel of a quad. It bends the scene behind it like a lens, under a skin of
// plasma that boils away in holes, and draws a line where it cuts whatever is solid.
// variants: MULTISAMPLED

layout(location = 0) uniform vec4 sphere;  // centre and radius
layout(location = 1) uniform vec2 life;    // from 0 to 1, and a seed
layout(location = 2) uniform mat3 plane;   // x and y lie on the plane that faces the viewer

const float halo = 1.12;  // how far its glow reaches, in radii

noperspective VARYING vec2 place;  // on the screen, from 0 to 1

#ifdef VERTEX

// The tangents of the sphere's two edges along one axis of the screen.
vec2 edges(float aside, float ahead, float radius) {
    float to_edge = sqrt(aside * aside + ahead * ahead - radius * radius);
    return (aside * ahead + vec2(-1.0, 1.0) * radius * to_edge) / (ahead * ahead - radius * radius);
}

void main() {
    vec3 offset = sphere.xyz - eye;
    float ahead = dot(offset, eye_forward), radius = sphere.w * halo;
    place = quad_corner(gl_VertexID);
    if (ahead > 1.01 * radius) {
        vec2 x = edges(dot(offset, eye_right), ahead, radius), y = edges(dot(offset, eye_up), ahead, radius);
        vec2 tangents = mix(vec2(x[0], y[0]), vec2(x[1], y[1]), place);
        place = clamp((tangents - view_edges.xy) / (view_edges.zw - view_edges.xy), 0.0, 1.0);
    }
    gl_Position = vec4(place * 2.0 - 1.0, 0.5, 1.0);
}

#else

layout(binding = 5) uniform sampler2D scene;
layout(location = 0) out vec4 colour;

const vec3 white = vec3(0.8, 0.95, 1.0);
const vec3 deep = vec3(0.03, 0.16, 1.0);

// In metres ahead of the eye.
float solid_at(vec2 at) { return metres_ahead(depth_at(ivec2(at * picture_size), 0)); }

// Each half of the sphere is laid on the plane by stereographic projection, which keeps holes round and has no pole.
vec2 on_plane(vec3 normal) {
    vec3 turned = normal * plane;
    return turned.xy / (1.0 + abs(turned.z));
}

// Three smooth fields, from 0 to 1. The noise texture's eight bits would show as steps on a skin this close.
vec3 churn(vec2 flat_place, float seed) {
    vec2 at = flat_place * 4.0 + seed * 40.0;
    at += 0.7 * sin(at.yx * 1.3 + life.x * vec2(3.0, -4.0));
    if (QUALITY == 0) return 0.5 + 0.22 * sin(vec3(at, at.x + at.y));
    vec2 fine = at * 2.9 + 1.1 * sin(at.yx * 3.7 - life.x * 9.0);
    return 0.5 + 0.17 * sin(vec3(at, at.x + at.y)) + vec3(0.05, 0.05, 0.14) * sin(vec3(fine.yx, fine.x - fine.y));
}

// Cellular noise: the distance to the nearest of a grid of wandering holes, each of which swells at its own rate.
float to_a_hole(vec2 at, float swell) {
#if QUALITY == 0
    // Two plain grids at odds with each other, which the eddies bend.
    vec2 turned = mat2(1.37, 0.83, -0.83, 1.37) * at;
    return min(length(fract(at) - 0.5) - 0.8 * swell + 0.1, (length(fract(turned) - 0.5) - 0.85 * swell + 0.14) / 1.6);
#else
    vec2 cell = floor(at);
    float least = 1.0;
    for (int i = 0; i < 9; ++i) {
        vec2 next = cell + vec2(i % 3 - 1, i / 3 - 1);
        vec3 own = fract(hash(uvec2(ivec2(next) + 64)) * vec3(1.0, 61.0, 3571.0));
        float gap = distance(at, next + 0.5 + (own.xy - 0.5) * (0.9 - 0.3 * life.x)) - swell * (0.7 + 0.6 * own.z) + 0.2 * (1.0 - own.z);
        // A smooth minimum, so that holes run together like a liquid's.
        least = min(least, gap) - 0.04 * square(saturate(1.0 - abs(least - gap) / 0.16));
    }
    return least;
#endif
}

// The skin's light, and whether it is still there. Holes open in it with white-hot lips, until only a web is left.
vec4 skin(vec2 flat_place, vec3 eddies, float seed, float grazing, float pixel) {
    vec2 at = flat_place * 4.2 + (eddies.rg - 0.5) * 0.9 + seed * 31.0;
    float swell = 0.14 + life.x * (1.25 - 0.45 * life.x) + 0.35 * (eddies.r - 0.5);
    float thickness = to_a_hole(at, swell);
#if QUALITY > 0
    thickness = min(thickness, to_a_hole(at * 2.7, 0.75 * swell - 0.1) / 2.7 + 0.02);
#endif
    float blur = max(0.008, 4.0 * pixel);
    float whole = smoothstep(-blur, blur, thickness);
    float lip = square(saturate(1.0 - abs(thickness) / (0.012 + blur))), inner = exp(-abs(thickness) * 16.0);
    float veins = square(saturate(1.0 - abs(eddies.b - 0.5) * 12.0));
    vec3 light = white * 1.6 * lip + energy * (inner * (0.2 + 0.9 * whole) + whole * (0.3 * veins + 0.9 * grazing)) + deep * 0.24 * whole;
    return vec4(light * (0.3 + 1.4 * eddies.g), whole);
}

vec3 scene_at(vec2 at) { return textureLod(scene, min(at * picture_size, picture_size - 0.5) / vec2(textureSize(scene, 0)), 0.0).rgb; }

// Nothing in front of the sphere may be dragged into it.
vec3 refracted(vec2 shift, float front) {
    if (solid_at(place + shift) < front) shift = vec2(0.0);
    return vec3(scene_at(place + 0.93 * shift).r, scene_at(place + 0.965 * shift).g, scene_at(place + shift).b);
}

void main() {
    vec3 ray = ray_through(place);
    float slant = length(ray);
    ray /= slant;
    vec3 to_centre = sphere.xyz - eye;
    float radius = sphere.w, nearest = dot(to_centre, ray);
    float miss = length(to_centre - ray * max(nearest, 0.0)) / radius;
    if (miss > halo) discard;

    float half_chord = sqrt(max(radius * radius - dot(to_centre, to_centre) + nearest * nearest, 0.0));
    float front = nearest - half_chord, back = nearest + half_chord;
    float solid = solid_at(place) * slant;
    float fading = 1.0 - life.x, outside = smoothstep(0.9, 1.5, length(to_centre) / radius);
    // The depth test hides it sample by sample, and the held weapon is always nearer than this.
    gl_FragDepth = near_plane / max(front / slant, 0.05);

    float rim = (exp(-abs(miss - 1.0) * 70.0) + 0.18 * exp(-abs(miss - 1.0) * 16.0) * fade_out(1.0, halo, miss)) * step(0.0, nearest);
    rim *= saturate(solid - nearest + 0.5) * smoothstep(1.0, 1.2, length(to_centre) / radius) * fading * fading;
    vec3 light = energy * 5.0 * rim + white * 4.0 * rim * rim;
    if (miss >= 1.0 || back < 0.0) {
        colour = vec4(light * flashes, 0.0);
        return;
    }

    // From inside there is only the far skin. The near one thins out as it comes at the eye.
    vec3 normal = (ray * (front > 0.0 ? front : back) - to_centre) / radius;
    float grazing = square(1.0 - saturate(half_chord / radius));
    float seed = life.y + (front > 0.0 ? 0.0 : 0.5);
    vec3 eddies = churn(on_plane(normal), seed);
    float pixel = pixel_size * (front > 0.0 ? front : back) / max(half_chord, 0.2 * radius);  // in radii
    float shown = front > 0.0 ? smoothstep(0.5, 6.0, front) : 0.42 * saturate(2.0 * (solid - back));
    vec4 near_skin = skin(on_plane(normal), eddies, seed, grazing, pixel) * shown;
    light += near_skin.rgb * sqrt(fading);
#if QUALITY > 0
    if (front > 0.0) {
        vec2 far_place = on_plane((ray * back - to_centre) / radius);
        vec4 far_skin = skin(far_place, churn(far_place, seed + 0.5), seed + 0.5, grazing, pixel * back / max(front, 0.1 * back));
        light += far_skin.rgb * mix(vec3(0.6), vec3(0.05, 0.12, 0.3), shown) * sqrt(fading) * saturate(2.0 * (solid - back)) * (1.0 - 0.7 * near_skin.a);
    }
#endif

    float cut = abs(length(ray * solid - to_centre) - radius) / max(0.1, 1.5 * pixel_size * solid);
    light += (white * 5.0 * square(saturate(1.0 - cut)) + energy * 1.2 * square(saturate(1.0 - cut / 5.0))) * fading * smoothstep(0.5, 5.0, solid);
    // The flash at its heart is over in a blink, and is dim from close by.
    float flash = fifth_power(saturate(1.0 - life.x * 1.9)) * saturate(0.5 + (solid - nearest) / radius) * mix(0.12, 1.0, outside);
    light += (white * 22.0 * fifth_power(1.0 - miss) + energy * 5.0 * square(1.0 - miss)) * flash * flashes;
    light *= 0.15 + 0.85 * flashes;

#if QUALITY == 0
    colour = vec4(light, 0.45 * near_skin.a * fading);  // it bends nothing
#else
    vec2 bend = -vec2(dot(normal, eye_right), dot(normal, eye_up)) * (0.12 + 0.3 * miss * miss) * outside;
    vec2 shimmer = (eddies.rg - 0.5) * mix(0.14, 0.18, outside);
    float apparent = min(radius / max(length(to_centre), 1e-3), 0.7) * saturate((solid - max(front, 0.0)) / 4.0);
    vec2 shift = (bend + shimmer) * apparent * (1.0 - life.x * life.x) * saturate((1.0 - miss) * 30.0) / (view_edges.zw - view_edges.xy);
    shift *= mix(1.0, outside, in_vr);  // from inside it would make all the world swim
    vec3 behind = refracted(shift, max(front / slant, 0.05));
    colour = vec4(behind * mix(vec3(1.0), vec3(0.3, 0.55, 0.85), near_skin.a * fading) + light, 1.0);
#endif
}

#endif
