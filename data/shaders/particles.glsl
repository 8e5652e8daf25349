// A particle's whole life follows from how it was born. Colours are premultiplied, so light adds and smoke covers.

const uint streak = 0u, glow = 1u, smoke = 2u, ring = 3u, flash = 4u, line = 5u, scar = 6u;

VARYING vec2 place;
flat VARYING vec4 tint;
flat VARYING vec2 progress;  // through its life, and a number of its own
flat VARYING uint kind;

#ifdef VERTEX

layout(location = 0) in vec4 start;   // and when
layout(location = 1) in vec4 launch;  // velocity, and how long it lives
layout(location = 2) in vec4 look;    // colour and radius
layout(location = 3) in vec3 motion;  // gravity, drag and trail
layout(location = 4) in uint shape;

vec3 position_at(float age) {
    float coasted = motion.y > 0.0 ? (1.0 - exp(-motion.y * age)) / motion.y : age;
    return start.xyz + launch.xyz * coasted - vec3(0.0, 0.5 * motion.x * age * age, 0.0);
}

void main() {
    float age = max(time - start.w, 0.0);
    float done = saturate(age / launch.w);
    place = quad_corner(gl_VertexID) * 2.0 - 1.0;
    kind = shape;
    progress = vec2(done, fract(motion.z + start.x * 7.3 + launch.x));
    vec3 at = position_at(age);
    float fade = square(1.0 - done);

    if (shape == streak) {
        vec3 tail = position_at(max(age - motion.z, 0.0));
        vec3 along = unit(at - tail + launch.xyz * 1e-4);
        at = place.x > 0.0 ? at : tail;
        // A spark that passes the eye stays a fine line.
        float width = look.w * (motion.x > 0.0 ? min(distance(at, eye) / 2.0, 1.0) : 1.0);
        float radius = max(width, 0.8 * pixel_size * distance(at, eye));
        at += (along * place.x + unit(cross(along, eye - at)) * place.y) * radius;
        fade = (1.0 - done * done) * width / radius;
    } else if (shape >= line) {
        at = start.xyz + launch.xyz * (0.5 + 0.5 * place.x);
        float width = look.w * (shape == line ? 1.0 - done : 1.0);
        float radius = max(width, pixel_size * distance(at, eye));
        at += unit(cross(launch.xyz, eye - at)) * place.y * radius;
        fade *= width / radius;
    } else if (shape == ring) {
        vec3 sideways = unit(cross(launch.xyz, vec3(0.6, 0.1, 0.8)));
        at = start.xyz + (sideways * place.x + cross(launch.xyz, sideways) * place.y) * look.w * (1.0 - 0.75 * fade);
    } else {
        float swell = shape == smoke ? 1.0 - 0.7 * fade : 1.0 - 0.4 * fade;
        at += (eye_right * place.x + eye_up * place.y) * look.w * swell;
        // A burst at arm's length would blind.
        fade *= look.w < 0.25 ? 1.0 : smoothstep(0.5, 4.0, distance(start.xyz, eye));
    }
    tint = vec4(look.rgb, shape == smoke ? 1.0 : 0.0) * fade * fog_at(at).a;
    // Hot metal reddens as it dies.
    if (shape == streak && look.r > look.b) tint.gb *= 1.0 - 0.7 * done;
    if (shape == scar) tint.gb *= 1.5 * square(1.0 - done);
    gl_Position = view_projection * vec4(at, 1.0);
}

#else

layout(location = 0) out vec4 colour;

void main() {
    float radius = length(place);
    float soft = saturate(1.0 - radius);
    float cover = soft * soft * soft;
    if (kind == streak) {
        // A comet: brightest and widest just behind its head.
        float body = square(0.5 + 0.5 * place.x) * saturate((1.0 - place.x) * 8.0);
        cover = square(saturate(1.0 - place.y * place.y)) * body * 1.6;
    } else if (kind >= line) {
        float width = kind == line ? 1.0 - place.x * place.x : 1.0;
        cover = square(saturate(width - abs(place.y)));
    } else if (kind == smoke) {
        cover = 0.8 * saturate(soft * 3.0 * textureLod(noise, place * 0.14 + progress.y, 0.0).r - 0.3);
    } else if (kind == ring) {
        cover = square(saturate(1.0 - abs(radius - 0.86) / 0.12)) + 0.12 * soft;
    } else if (kind == flash) {
        float angle = atan(place.y, place.x + 1e-5) + progress.y * 2.0 * pi;
        float spike = fifth_power(abs(cos(2.5 * angle))) * (0.7 + 0.3 * sin(2.0 * angle + progress.y * 40.0));
        cover = square(saturate(1.0 - radius / (0.42 + 0.58 * spike))) + 0.25 * cover;
    }
    colour = tint * cover;
}

#endif
