// Bolts, and the charges that become them: a quad for the trail and one for the ball. Colours are premultiplied.

VARYING vec2 place;       // on the ball, in its radii; on the trail, along it from 0 to 1 and across it
flat VARYING vec4 state;  // its charge, a number of its own, its strength, and 1 for the ball

const float halo = 4.0;  // radii

#ifdef VERTEX

// As in view/threats.hpp.
struct Orb {
    vec3 position;
    float radius;
    vec3 moved;
    float charge;
    vec3 tail;
    float quirk;
};
layout(std430, binding = 1) readonly buffer Orbs { Orb orbs[]; };
layout(location = 0) uniform float lag;
layout(location = 1) uniform float strength;

void main() {
    Orb orb = orbs[gl_InstanceID / 2];
    vec3 at = orb.position - orb.moved * lag;
    float range = distance(at, eye);
    // Far off it keeps a size that tells it from an ember.
    float radius = orb.radius * max(1.0, range / 14.0);
    vec2 corner = quad_corner(gl_VertexID);
    state = vec4(orb.charge, orb.quirk, strength * smoothstep(0.4, 1.5, range), gl_InstanceID % 2);
    if (state.w > 0.0) {
        place = (corner * 2.0 - 1.0) * halo;
        // It stands clear of the hands that hold it.
        at += (on_billboard(at, place) + unit(eye - at)) * radius;
    } else {
        place = vec2(corner.x, corner.y * 2.0 - 1.0);
        at += orb.tail * place.x + unit(cross(orb.tail, at - eye)) * place.y * radius * 1.2;
    }
    gl_Position = view_projection * vec4(at, 1.0);
}

#else

layout(location = 0) out vec4 colour;

const vec3 hot = vec3(1.0, 0.62, 0.4), blaze = vec3(1.0, 0.115, 0.008);

vec4 trail() {
    float licks = textureLod(noise, vec2(0.5 * place.x, 0.12 * place.y + state.y) - scrolled(vec2(2.5, 0.0)), 0.0).g;
    float body = saturate((1.0 - place.x) * (0.5 + licks) - abs(place.y));
    return vec4(blaze * 3.5 * body + hot * 2.5 * body * body * body, 0.0);
}

// A white heart in boiling flame, on a dark halo that parts it from the lamps behind. A ring closes in on a charge.
vec4 ball() {
    float away = length(place), charge = state.x;
    vec2 way = place / max(away, 1e-4);
    float licks = textureLod(noise, way * 0.11 + state.y + vec2(0.7, 0.4) * 0.05 * away - scrolled(vec2(0.42, 0.24)), 0.0).g;
    float flame = saturate(1.0 - away / (1.0 + 2.0 * licks));
    float heart = fade_out(0.25, 0.7, away);
    float fringe = saturate(1.0 - away / halo);
    float spin = 5.0 * time + 40.0 * state.y;
    vec2 turned = mat2(cos(spin), sin(spin), -sin(spin), cos(spin)) * way;
    float arcs = charge < 1.0 ? charge : smoothstep(0.0, 0.5, abs(turned.x * turned.y) * 2.0 - 0.25);
    float ring = saturate(1.0 - abs(away - mix(0.95 * halo, 2.1, charge)) / 0.16) * arcs;
    vec3 light = hot * 7.0 * heart + blaze * (9.0 * flame * flame + 3.0 * ring + 0.5 * fringe * fringe * fringe);
    return vec4(light * (0.3 + 0.7 * charge), saturate(1.3 * fringe * charge));
}

void main() { colour = (state.w > 0.0 ? ball() : trail()) * state.z; }

#endif
