// The ray gun's beam, or the bolt of its blast. Instances 0 and 1 are the flares at its ends. The rest are the links of
// ribbons that face the eye: first the core, then the filaments that wind round it. Colours are premultiplied.

layout(location = 0) uniform vec3 from;
layout(location = 1) uniform vec3 to;
layout(location = 2) uniform vec4 state;
layout(location = 3) uniform int links;  // in each ribbon
layout(location = 4) uniform float strength;

#define AGE state.x       // s
#define GIRTH state.y     // 1 for the beam
#define SPENT state.z     // the share of a bolt's life that is over
#define END_GLOW state.w  // 0 if it runs out in the air

const int flare = -1, core = 0;

// Of a flare, from -1 to 1. Of a ribbon: its run, and from -1 to 1 across it.
noperspective VARYING vec2 flare_place;
VARYING vec3 ribbon_place;  // the second over the third, which keeps it straight across a link that tapers
VARYING float brightness;
flat VARYING int strand;

#ifdef VERTEX

// The run is the logarithm of the distance from the muzzle, so that links and ripples are spread evenly over the screen.
float metres_at(float run) { return 1.2 * (exp(run) - 1.0); }
float girth_at(float metres) { return GIRTH * (0.03 + 0.045 * sqrt(metres) + 0.005 * metres) * mix(1.0, 0.55, in_vr); }

vec3 point_at(int which, float run, float whole_run) {
    vec3 along = unit(to - from);
    vec3 across = unit(cross(along, vec3(0.02, 1.0, 0.01)));
    float metres = metres_at(run), number = float(which);
    vec4 wander = textureLod(noise, vec2(run * 0.11 - AGE * 0.55, number * 0.23 + AGE * 0.21), 0.0) - 0.5;
    vec2 offset = 0.45 * wander.rg;
    if (which != core) {
        float turn = run * (5.0 + 1.7 * number) - AGE * (19.0 + 6.0 * number) + 2.1 * number;
        offset = vec2(cos(turn), sin(turn)) * (0.8 + wander.r) + 1.5 * wander.ba;
    }
    float loose = smoothstep(0.0, 0.25, run) * saturate((whole_run - run) * 6.0);
    return from + along * metres + (across * offset.x + cross(along, across) * offset.y) * girth_at(metres) * loose;
}

void place_flare(vec2 corner) {
    bool at_end = gl_InstanceID == 1;
    vec3 at = at_end ? to : from;
    float away = distance(at, eye);
    float flicker = 1.0 + 0.5 * flashes * (textureLod(noise, vec2(AGE * 1.3, float(gl_InstanceID) * 0.4), 0.0).b - 0.5);
    float tangent = at_end ? min(0.05 + 0.55 / away, 0.22) * END_GLOW : 0.15;
    // It is brought forward, or the surface that it is on would cut it in half.
    float nearer = at_end ? 0.6 * away : away;
    at = eye + unit(at - eye) * nearer + on_billboard(at, corner) * min(tangent * nearer, at_end ? 4.0 : 0.2) * flicker * sqrt(GIRTH);
    brightness = at_end ? 1.0 : 0.55 * fade_out(0.0, 0.6, SPENT);
    brightness *= clear_of_the_eyes(at_end ? to : from);
    gl_Position = view_projection * vec4(at, 1.0);
}

void place_link(int which, vec2 corner) {
    float whole_run = log(1.0 + distance(from, to) / 1.2);
    float share = (float((gl_InstanceID - 2) % links) + 0.5 + 0.5 * corner.x) / float(links);
    float run = share * whole_run;
    vec3 at = point_at(which, run, whole_run);
    vec3 along = which == core ? to - from : point_at(which, run + 0.02, whole_run) - point_at(which, run - 0.02, whole_run);
    // It swells as it lights, and a bolt's tail chases its head.
    float swell = 1.0 + 0.7 * flashes * exp(-AGE * 14.0);
    float tail = smoothstep(-0.45, 0.0, share - 1.45 * SPENT * SPENT);
    float width = girth_at(metres_at(run)) * (which == core ? 2.0 * swell : 0.13) * tail;
    float shown = max(width, (which == core ? 4.0 : 1.2) * pixel_size * distance(at, eye));
    brightness = width / shown * mix(fade_out(0.85, 1.0, share), 1.0, END_GLOW) * clear_of_the_eyes(at);
    ribbon_place = vec3(run, corner.y * shown, shown);
    gl_Position = view_projection * vec4(at + unit(cross(unit(along), eye - at)) * corner.y * shown, 1.0);
}

void main() {
    vec2 corner = quad_corner(gl_VertexID) * 2.0 - 1.0;
    strand = gl_InstanceID < 2 ? flare : (gl_InstanceID - 2) / links;
    flare_place = corner;
    ribbon_place = vec3(0.0, 0.0, 1.0);
    if (strand == flare) {
        place_flare(corner);
    } else {
        place_link(strand, corner);
    }
    brightness *= strength * (1.0 - SPENT * SPENT);
}

#else

layout(location = 0) out vec4 colour;

const vec3 white = vec3(0.7, 0.95, 1.0);
const vec3 deep = vec3(0.0, 0.2, 0.8);

vec4 flare_colour() {
    float radius = length(flare_place), soft = saturate(1.0 - radius);
    float spikes = textureLod(noise, flare_place / max(radius, 1e-3) * 0.2 + AGE * vec2(0.9, 0.53), 0.0).b;
    float star = square(saturate(1.0 - radius / (0.22 + 0.78 * square(smoothstep(0.35, 0.85, spikes)))));
    return vec4(energy * (2.5 * star + 1.6 * soft * soft * soft) + white * 14.0 * square(square(saturate(1.0 - radius * 3.2))), 0.3 * star);
}

void main() {
    if (strand == flare) {
        colour = flare_colour() * brightness * flashes;
        return;
    }
    float run = ribbon_place.x, across = clamp(ribbon_place.y / max(ribbon_place.z, 1e-6), -1.0, 1.0);
    float soft = 1.0 - abs(across);
    vec4 flow = textureLod(noise, vec2(run * 0.16 - AGE * 1.1, across * 0.07 + float(strand) * 0.31 + AGE * 0.1), 0.0);
    if (strand != core) {
        colour = vec4(energy * 3.0 + white * soft * soft, 0.9) * flashes * soft * smoothstep(0.3, 0.6, flow.g) * brightness;
        return;
    }
    // The sheath covers what is behind it, so that it stays cyan against a white horde or the sunset.
    float pulse = 0.85 + 0.15 * flashes * sin(run * 13.0 - AGE * 55.0);
    float sheath = fade_out(0.25, 0.4 + 0.55 * flow.b, abs(across) / pulse);
    float hot = fade_out(0.02, 0.06 + 0.15 * flow.r, abs(across) / pulse);
    vec3 light = mix(deep, energy * 1.5, sheath * soft * soft) * max(sheath, 0.6 * soft) + white * 5.0 * hot * glare_share();
    colour = vec4(light, max(0.97 * sheath, 0.6 * soft)) * brightness;
}

#endif
