// Circles of danger: a disc on the ground, and a fence of light round it that shows from a low eye.
// Colours are premultiplied.
// variants: MULTISAMPLED

const uint blow = 0u, landing = 1u, spawn = 2u, shock = 3u;

VARYING vec3 position;
VARYING vec2 place;       // on the disc, in radii; on the fence, in turns and in shares of its height
flat VARYING vec4 state;  // the share of its time that is gone, its radius in m, its age in s, and its strength
flat VARYING uvec2 part;  // its kind, and 1 for the fence
VARYING float footing;    // 0 where the fence has no ground to stand on

#ifdef VERTEX

// As in view/threats.hpp.
struct Zone {
    vec3 centre;
    float radius, born, seconds;
    uint kind, owner, grounded;
};
layout(std430, binding = 1) readonly buffer Zones { Zone zones[]; };
layout(location = 0) uniform int panels;     // of each fence
layout(location = 1) uniform vec2 strength;  // of discs, and of fences

void main() {
    Zone zone = zones[gl_InstanceID / (panels + 1)];
    int panel = gl_InstanceID % (panels + 1) - 1;
    float age = max(time - zone.born, 0.0), done = saturate(age / zone.seconds);
    // A shock spreads for all its life, and the others spring open.
    float left = zone.kind == shock ? 1.0 - done : 1.0 - saturate(age / 0.1);
    float radius = zone.radius * (1.0 - left * left * left * (zone.kind == shock ? 0.9 : 0.25));
    vec2 corner = quad_corner(gl_VertexID);
    part = uvec2(zone.kind, panel >= 0);
    footing = 1.0;
    if (panel < 0) {
        place = (corner * 2.0 - 1.0) * 1.02;
        position = vec3(place.x, 0.0, place.y) * radius;
    } else {
        float height = zone.kind == spawn ? 1.5 + 5.0 * done : zone.kind == shock ? 0.3 * zone.radius : 0.45 + 0.6 * done;
        place = vec2((float(panel) + corner.x) / float(panels), corner.y);
        footing = float(zone.grounded >> (uint(32.0 * place.x + 0.5) & 31u) & 1u);
        position = vec3(cos(2.0 * pi * place.x), 0.0, sin(2.0 * pi * place.x)) * radius + vec3(0.0, height * corner.y, 0.0);
    }
    position += zone.centre + vec3(0.0, 0.05, 0.0);
    state = vec4(done, radius, age, strength[part.y] * (zone.kind == shock ? left * glare_share() : 1.0 - left));
    gl_Position = state.w > 0.0 ? view_projection * vec4(position, 1.0) : vec4(0.0, 0.0, 0.0, 1.0);
}

#else

layout(location = 0) out vec4 colour;

// Redder than an ember, since bright light is toned toward yellow, which means a place to climb.
const vec3 danger = vec3(1.0, 0.115, 0.008), hot = vec3(1.0, 0.3, 0.07);

// A line round the centre that is `width` across, and never thinner than a pixel.
float circle(float away, float at, float width, float pixel) { return saturate((0.5 * width - abs(away - at)) / pixel + 0.7); }

float stripes(float phase, float blur) { return saturate((abs(fract(phase) - 0.5) - 0.25) / blur + 0.5); }

// It beats faster as the time runs out.
float alarm() { return 0.8 + 0.3 * flashes * sin(state.z * (10.0 + 14.0 * state.x)) + 0.8 * fifth_power(state.x); }

// Lengths are in m.
vec4 disc(float away, float pixel) {
    float done = state.x, radius = state.y, line = 0.05 + 0.012 * radius;
    float inside = saturate((radius - away) / pixel + 0.5);
    if (part.x == shock) {
        float wake = fifth_power(away / radius);
        return vec4(danger * wake * 0.9 + hot * wake * wake * wake * 2.0, 0.0) * inside;
    }
    float turn = atan(place.y, place.x + 1e-6) / (2.0 * pi);
    float rim = circle(away, radius - line, 1.5 * line, pixel);
    vec3 light = danger * (2.4 * rim * alarm() + 0.02);
    if (part.x == blow) {
        float band = circle(away, radius - 5.0 * line, 3.5 * line, pixel) * stripes(turn * 36.0 + (away - radius) / (7.0 * line), 0.02 + pixel * 6.0 / radius);
        float front = done * radius;
        float filled = saturate((front - away) / pixel + 0.5);
        light += danger * (0.9 * band + filled * (0.1 + 0.45 * fifth_power(away / max(front, 1e-3)))) + hot * 1.6 * circle(away, front, line, pixel);
    } else if (part.x == landing) {
        float sights = circle(min(abs(place.x), abs(place.y)) * radius, 0.0, line, pixel) * step(0.55 * radius, away);
        light += danger * (2.5 * sights + 0.4 * done) + hot * 1.8 * circle(away, (1.0 - 0.9 * done) * radius, line, pixel);
    } else {
        float dashes = circle(away, radius - 4.0 * line, 2.0 * line, pixel) * stripes(turn * 12.0 + 0.8 * state.z, 0.02);
        float ripples = fifth_power(fract(-3.0 * away / radius - 1.6 * state.z));
        light += danger * (2.0 * dashes + (0.15 + 0.7 * ripples) * done);
    }
    // It darkens what is under it, so that it is as plain on a white plate as on slate.
    return vec4(light, 0.42 + 0.5 * rim) * inside;
}

vec4 fence() {
    float low = 1.0 - place.y;
    float light = part.x == shock ? 1.8 * low * low * low : (0.55 * low * low * low + 0.9 * fifth_power(low * low * low)) * alarm();
    if (part.x == spawn || part.x == shock) {
        float rays = textureLod(noise, vec2(3.0 * place.x, 0.02 * place.y - 0.12 * state.z), 0.0).g;
        light *= 0.25 + 2.2 * smoothstep(0.4, 0.7, rays);
    }
    return vec4(danger * light, 0.0) * smoothstep(0.8, 2.5, distance(position, eye));
}

// 0 where the disc hangs past a ledge, which shows as ground far below it.
float on_ground() {
    float further = gl_FragCoord.z / max(depth_at(ivec2(gl_FragCoord.xy), 0), 1e-7) - 1.0;
    return fade_out(0.4, 0.8, further * abs(eye.y - position.y));
}

void main() {
    float away = length(place) * state.y;
    float pixel = max(fwidth(away), 1e-4);
    colour = (part.y == 0u ? disc(away, pixel) * mix(0.08, 1.0, on_ground()) : fence() * footing) * state.w;
}

#endif
