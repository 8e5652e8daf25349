// One quad for each living particle. Colours are premultiplied, so light adds and smoke covers.
// uses: common/particle.glsl

VARYING vec3 place;  // on the quad, and how far a cloud is from its floor, in units of the depth that it fades over
flat VARYING vec4 tint;
flat VARYING vec2 progress;  // through its life, and a number of its own
flat VARYING uint kind;

#ifdef VERTEX

layout(std430, binding = 2) readonly buffer Particles { Particle particles[]; };
layout(std430, binding = 3) readonly buffer Places { Place places[]; };
layout(std430, binding = 4) readonly buffer Living { uint living[]; };

layout(location = 0) uniform bool pooled;  // or else they are drawn as they come, with no bounce, eddies or lighting
layout(location = 1) uniform vec3 muzzle;
layout(location = 2) uniform vec4 muzzle_rotation;

Place unpooled_place(Particle particle, float age) {
    return Place(particle.position + travelled(particle.velocity, particle.gravity, particle.drag, age),
                 particle.position + travelled(particle.velocity, particle.gravity, particle.drag, max(age - particle.trail, 0.0)));
}

vec3 light_on_cloud(vec3 at) {
    vec3 light = vec3(1.0), to_light;
    for (int i = 0; i < light_count; ++i) light += 0.3 * light_from(lights[i], at, to_light);
    return min(light, 4.0);
}

void main() {
    uint slot = pooled ? living[gl_VertexID / 4] : uint(gl_VertexID / 4);
    Particle particle = particles[slot];
    float age = max(time - particle.born, 0.0);
    float done = saturate(age / particle.life);
    Place now = pooled ? places[slot] : unpooled_place(particle, age);
    vec2 corner = quad_corner(gl_VertexID) * 2.0 - 1.0;
    kind = particle.shape;
    progress = vec2(done, fract(particle.quirk + particle.trail));
    if (particle.space == held) {
        now = Place(muzzle + rotate(muzzle_rotation, now.head), muzzle + rotate(muzzle_rotation, now.tail));
        particle.position = muzzle + rotate(muzzle_rotation, particle.position);
        particle.velocity = rotate(muzzle_rotation, particle.velocity);
    }

    vec3 at = now.head;
    float fade = square(1.0 - done);
    float clearance = 1.0;
    if (kind == streak || kind == cinder) {
        vec3 sight = unit(now.head - eye);
        vec3 sideways = unit(cross(sight, now.head - now.tail + particle.velocity * 1e-4 + eye_right * 1e-5));
        at = corner.x > 0.0 ? now.head : now.tail;
        // A spark that passes the eye stays a fine line.
        float width = particle.size * (particle.gravity != 0.0 ? min(distance(at, eye) / 2.0, 1.0) : 1.0);
        float radius = max(width, (kind == cinder ? 1.2 : 0.8) * pixel_size * distance(at, eye));
        at += (cross(sideways, sight) * corner.x + sideways * corner.y) * radius;
        fade = (1.0 - done * done) * width / radius;
        if (kind == cinder) fade *= 0.65 + 0.35 * flashes * sin(age * (9.0 + 14.0 * particle.quirk) + 90.0 * particle.quirk);
    } else if (kind == line || kind == scar) {
        at = particle.position + particle.velocity * (0.5 + 0.5 * corner.x);
        float width = particle.size * (kind == line ? 1.0 - done : 1.0);
        float radius = max(width, pixel_size * distance(at, eye));
        at += unit(cross(particle.velocity, eye - at)) * corner.y * radius;
        fade *= width / radius;
    } else if (kind == ring) {
        vec3 sideways = unit(cross(particle.velocity, vec3(0.6, 0.1, 0.8)));
        at = particle.position + (sideways * corner.x + cross(particle.velocity, sideways) * corner.y) * particle.size * (1.0 - 0.75 * fade);
    } else if (is_cloud(kind)) {
        float radius = particle.size * (1.0 - 0.65 * (kind == fire ? fifth_power(1.0 - done) : fade));
        // One that would fill the view is gone: it would blind the player, and cost a whole screen of pixels.
        float nearness = fade_out(0.35, 0.7, radius / max(distance(at, eye), 1e-3));
        fade = (1.0 - done) * (1.0 - done * done) * smoothstep(0.0, 0.1, done) * nearness * (kind == dust ? 0.6 : 1.0);
        if (kind == fire) fade = fade_out(0.5, 1.0, done) * nearness;
        float turn = 2.0 * pi * particle.quirk + (particle.quirk - 0.5) * age;
        vec2 turned = mat2(cos(turn), sin(turn), -sin(turn), cos(turn)) * corner;
        if (pooled && kind != fire) particle.colour *= light_on_cloud(at);
        if (nearness > 0.0) at += on_billboard(at, turned) * radius;
        clearance = (at.y - max(particle.floor, now.head.y - 4.0 * radius)) / (0.4 * radius);
    } else {
        at += on_billboard(at, corner) * particle.size * (1.0 - 0.4 * fade);
        // A burst at arm's length would blind.
        fade *= particle.size < 0.25 ? 1.0 : smoothstep(0.5, max(4.0, 3.0 * particle.size), distance(particle.position, eye));
    }
    vec3 path = now.tail - now.head;
    fade *= clear_of_the_eyes(now.head + path * saturate(dot(head() - now.head, path) / max(dot(path, path), 1e-9)));
    place = vec3(corner, clearance);
    tint = vec4(particle.colour, is_cloud(kind) ? 1.0 : 0.0) * fade * fog_at(now.head).a;
    // The glow of a charge, which is not pooled, is steady.
    if (kind != smoke && kind != dust) tint.rgb *= kind == flash || (kind == glow && pooled) ? flashes : glare_share() * (kind == streak ? 0.45 + 0.55 * flashes : 1.0);
    // Hot metal reddens as it dies.
    if ((kind == streak || kind == cinder) && particle.colour.r > particle.colour.b) tint.gb *= 1.0 - 0.7 * done;
    if (kind == scar) tint.gb *= 1.5 * square(1.0 - done);
    gl_Position = view_projection * vec4(at, 1.0);
}

#else

layout(location = 0) out vec4 colour;

// It cools from the outside in: from white through orange to soot, with the last of the glow in its folds.
vec3 flame(float billow, float depth) {
    float folds = QUALITY == 0 ? 1.0 - billow : textureLod(noise, place.xy * (0.3 - 0.12 * progress.x) + progress.y * vec2(5.0, 3.0), 0.0).g;
    float heat = saturate(0.1 + 0.45 * depth + 0.95 * folds + 0.25 * billow - 1.25 * sqrt(progress.x));
    float squared = heat * heat;
    return vec3(0.022, 0.018, 0.02) * (0.4 + folds) + squared * vec3(6.5, 0.4 + 0.5 * heat + 2.2 * squared * squared, 0.03 + 0.9 * squared * squared * heat);
}

void main() {
    float radius = length(place.xy);
    float soft = saturate(1.0 - radius);
    float cover = soft * soft * soft;
    if (kind == streak) {
        // A comet: brightest and widest just behind its head.
        float body = square(0.5 + 0.5 * place.x) * saturate((1.0 - place.x) * 8.0);
        cover = square(saturate(1.0 - place.y * place.y)) * body * 1.6;
    } else if (kind == cinder) {
        cover = square(saturate(1.0 - radius * radius));
    } else if (kind == line || kind == scar) {
        float width = kind == line ? 1.0 - place.x * place.x : 1.0;
        cover = square(saturate(width - abs(place.y)));
    } else if (is_cloud(kind)) {
        // It frays as it ages.
        float billow = dot(textureLod(noise, place.xy * 0.14 + progress.y * vec2(1.0, 7.0), 0.0).rb, vec2(0.65, 0.55)) - 0.1;
        cover = 0.85 * smoothstep(0.0, 0.9, soft * (0.5 + 3.2 * billow * billow) + 0.9 * (billow - 0.5) * saturate(4.0 * soft) - 0.3 * progress.x) * saturate(place.z);
        if (kind == fire) {
            colour = vec4(tint.rgb * flame(billow, soft), tint.a) * cover;
            return;
        }
    } else if (kind == ring) {
        cover = square(saturate(1.0 - abs(radius - 0.86) / 0.12)) + 0.12 * soft;
    } else if (kind == flash) {
#if QUALITY == 0
        vec2 turned = place.xy + vec2(-place.y, place.x) * 2.0 * progress.y;
        float spike = 0.8 * square(saturate(1.0 - 3.0 * abs(turned.x * turned.y) / max(dot(turned, turned), 1e-5)));
#else
        float angle = atan(place.y, place.x + 1e-5) + progress.y * 2.0 * pi;
        float spike = fifth_power(abs(cos(2.5 * angle))) * (0.7 + 0.3 * sin(2.0 * angle + progress.y * 40.0));
#endif
        cover = square(saturate(1.0 - radius / (0.42 + 0.58 * spike))) + 0.25 * cover;
    }
    colour = tint * cover;
}

#endif
