// The blade of light that lines a tracked sword's edge and carries it on to its point. Instance 0 is its glow, which
// turns about the blade to face the eye, and instance 1 its flat. Colours are premultiplied.

layout(location = 0) uniform vec4 hilt;  // and m from there to the point
layout(location = 1) uniform vec4 rotation;
layout(location = 2) uniform vec2 state;

#define KEENNESS state.x  // 1 while it cuts
#define STEEL state.y     // m to where the steel ends

const float root = 0.13;        // m from the fist
const float glow_radius = 0.09;  // m
const float edge = -0.048, back = 0.03;  // m across the flat

VARYING vec3 position;
VARYING vec2 place;  // m along and across
flat VARYING int is_flat;

#ifdef VERTEX

void main() {
    vec2 corner = quad_corner(gl_VertexID);
    vec3 along = rotate(rotation, vec3(0.0, 0.0, -1.0));
    is_flat = gl_InstanceID;
    vec3 across = is_flat == 1 ? rotate(rotation, vec3(0.0, 1.0, 0.0)) : unit(cross(along, eye - hilt.xyz));
    place = vec2(mix(min(root, hilt.w), hilt.w + glow_radius, corner.x), (2.0 * corner.y - 1.0) * glow_radius);
    position = hilt.xyz + along * place.x + across * place.y;
    gl_Position = view_projection * vec4(position, 1.0);
}

#else

layout(location = 0) out vec4 colour;

const vec3 white = vec3(0.75, 0.95, 1.0);

// Both sides curve in to meet on the blade's own line, the edge from further back.
vec4 flat_light(float left, float pixel) {
    float from_edge = place.y - edge * (1.0 - square(1.0 - saturate(left / 0.3)));
    float from_back = back * saturate(left / 0.12) - place.y;
    float within = saturate(min(from_edge, from_back) / pixel + 0.5) * step(0.0, left);
    float flow = textureLod(noise, vec2(0.22, 3.0) * place - scrolled(vec2(0.3, 0.0)), 0.0).g;
    float hot = exp(-from_edge / 0.005) + 0.4 * exp(-from_back / 0.002);
    vec3 light = energy * (0.25 + 1.1 * flow * flow + 1.6 * exp(-from_edge / 0.016)) + white * 2.2 * min(hot, 1.0);
    return vec4(light, 0.7) * within;
}

// Its core keeps the blade in sight when that is edge on.
vec4 glow_light(float left, float pixel) {
    float away = length(vec2(min(left, 0.0), place.y));
    float soft = saturate(1.0 - away / glow_radius);
    vec3 to_eye = eye - hilt.xyz, side = rotate(rotation, vec3(1.0, 0.0, 0.0)), top = rotate(rotation, vec3(0.0, 1.0, 0.0));
    float edge_on = fade_out(0.05, 0.4, abs(dot(to_eye, side)) / max(length(vec2(dot(to_eye, side), dot(to_eye, top))), 1e-4));
    float core = edge_on * saturate(1.0 - away / max(0.014 * saturate(0.3 + left / 0.25), 1.5 * pixel)) * smoothstep(STEEL - 0.6, STEEL, place.x);
    float sheath = (0.16 * soft * soft + 0.5 * fifth_power(soft) * soft) * (1.0 + KEENNESS) * smoothstep(root, STEEL, place.x);
    return vec4(energy * (sheath + 2.5 * core) + white * 2.0 * core * core * core, 0.6 * core);
}

void main() {
    float left = hilt.w - place.x, pixel = max(fwidth(place.y), 1e-5);
    colour = is_flat == 1 ? flat_light(left, pixel) : glow_light(left, pixel);
    colour.rgb *= 1.0 + 2.0 * KEENNESS * glare_share();
    colour *= clear_of_the_eyes(position);
}

#endif
