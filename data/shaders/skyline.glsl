// Far towers that stand out of the cloud sea, to give the arena a place and the fog something to show.

VARYING vec3 position;
VARYING vec2 face_place;  // across the face from 0 to 1, and m below its top
flat VARYING vec3 normal;
flat VARYING float character;

#ifdef VERTEX

const int tiers = 3;

void main() {
    uint tower = uint(gl_InstanceID / tiers);
    float tier = float(gl_InstanceID % tiers);
    float bearing = float(tower) * 2.39996 + 0.6;
    float far = hash(uvec2(tower, 1u));
    vec3 centre = vec3(sin(bearing), 0.0, cos(bearing)) * (1.5 * arena_reach + 230.0 + 700.0 * far);
    float height = (14.0 + 120.0 * square(hash(uvec2(tower, 2u)))) * (0.6 + far) * (1.0 + 0.3 * tier);
    float radius = (12.0 + 16.0 * hash(uvec2(tower, 3u))) * (0.7 + far) * (1.0 - 0.33 * tier);
    centre.xz += (vec2(hash(uvec2(tower, 4u)), hash(uvec2(tower, 5u))) - 0.5) * 12.0 * tier;

    // Six sides, cut off at a slant.
    vec2 corner = quad_corner(gl_VertexID);
    float angle = (float(gl_VertexID / 4) + corner.x) * pi / 3.0 + bearing * 3.0;
    float facing = angle + (0.5 - corner.x) * pi / 3.0;
    float top = height + 0.45 * radius * sin(angle + float(tower));
    position = centre + vec3(sin(angle) * radius, base_height + mix(top, -45.0, corner.y), cos(angle) * radius);
    normal = vec3(sin(facing), 0.0, cos(facing));
    face_place = vec2(corner.x, base_height + top - position.y);
    character = hash(uvec2(gl_InstanceID, gl_VertexID / 4));
    gl_Position = view_projection * vec4(position, 1.0);
}

#else

layout(location = 0) out vec4 colour;

// The share of a pixel that falls in the first `width` of each period.
float bands(float at, float width) {
    float pixel = max(fwidth(at), 1e-4);
    return mix(saturate((0.5 * width - abs(fract(at) - 0.5)) / pixel + 0.5), width, saturate(2.0 * pixel - 0.4));
}

void main() {
    vec3 light = vec3(0.03, 0.04, 0.08) * sky_light + vec3(0.045, 0.04, 0.065) * sun_colour * saturate(dot(normal, sun_direction));
    float pixel = max(fwidth(face_place.x), 1e-4);
    float strip = saturate(1.0 - abs(face_place.x - 0.5) / max(0.02, 1.2 * pixel)) * min(1.0, 0.02 / pixel);
    float dashes = step(0.3, fract(face_place.y * 0.03 + character * 9.0)) * step(5.0, face_place.y);
#if QUALITY > 0
    // Storeys of glass between ribs. Whole runs of them are lit or dark together.
    vec2 bay = vec2(face_place.x * 7.0, (position.y - base_height + 100.0) / 3.0);
    float glass = bands(bay.x, 0.74) * bands(bay.y, 0.42) * smoothstep(4.0, 7.0, face_place.y);
    uint own = uint(character * 4096.0);
    float lit = step(0.72, hash(uvec2(own, bay.y))) * step(0.35, hash(uvec2(own + uint(bay.x), bay.y + 77.0)));
    light *= 1.0 - 0.5 * glass + 1.2 * bands(bay.y / 9.0, 0.07);
    light += glass * (0.1 * horizon_colour(reflect(unit(position - eye), normal)) + lit * mix(vec3(0.25, 0.6, 0.9), vec3(1.0, 0.68, 0.4), step(0.45, fract(character * 13.0))) * 0.42);
#endif
    light += energy * 1.6 * (strip * dashes * step(0.62, character) + 0.22 * fade_out(0.2, 1.3, abs(face_place.y - 2.5)));
    vec4 fog = fog_at(position);
    colour = vec4(light * fog.a + fog.rgb, 1.0);
}

#endif
