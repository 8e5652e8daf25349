// Where a tracked gun points. Instance 0 is a faint line that fades along its way, and instance 1 the dot where it lands.

layout(location = 0) uniform vec4 muzzle;  // and m from there to its end
layout(location = 1) uniform vec4 rotation;

const float longest_line = 7.0;  // m

VARYING vec3 position;
VARYING vec3 place;  // on the dot, from -1 to 1; of the line, m along it, m across it, and its half width
flat VARYING int is_dot;

#ifdef VERTEX

void main() {
    vec2 corner = quad_corner(gl_VertexID) * 2.0 - 1.0;
    vec3 along = rotate(rotation, vec3(0.0, 0.0, -1.0));
    is_dot = gl_InstanceID;
    float metres = is_dot == 1 ? muzzle.w : min(muzzle.w, longest_line) * (0.5 + 0.5 * corner.x);
    position = muzzle.xyz + along * metres;
    float range = max(distance(position, head()), 0.01);
    vec3 at;
    if (is_dot == 1) {
        place = vec3(corner, 1.0);
        // Toward the eye, which leaves it where it appears, so that the surface does not cut it.
        at = mix(position + on_billboard(position, corner) * (0.012 + max(0.005, 2.5 * pixel_size) * range), eye, min(0.03 + 0.15 / range, 0.5));
    } else {
        float half_width = max(0.0015, 1.2 * pixel_size * range);
        place = vec3(metres, corner.y * half_width, half_width);
        at = position + unit(cross(along, eye - position)) * place.y;
    }
    gl_Position = view_projection * vec4(at, 1.0);
}

#else

layout(location = 0) out vec4 colour;

// The dot has a dark ring, so that it shows on a white plate.
void main() {
    if (is_dot == 1) {
        float away = length(place.xy);
        colour = vec4(energy * 3.0 * fade_out(0.25, 0.6, away) + vec3(1.5) * fade_out(0.0, 0.35, away), 0.8 * fade_out(0.6, 1.0, away));
    } else {
        colour = vec4(energy * 0.45 * saturate(1.0 - abs(place.y) / max(place.z, 1e-6)) * square(saturate(1.0 - place.x / longest_line)), 0.0);
    }
    colour *= clear_of_the_eyes(position);
}

#endif
