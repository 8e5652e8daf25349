// What the shaders that move and draw particles share. view/particles.hpp explains the fields.

const uint streak = 0u, glow = 1u, smoke = 2u, ring = 3u, flash = 4u, line = 5u, scar = 6u, cinder = 7u, dust = 8u, fire = 9u;
const uint held = 1u;

struct Particle {
    vec3 position;
    float born;
    vec3 velocity;
    float life;
    vec3 colour;
    float size;
    float gravity, drag, trail;
    uint shape;
    float floor, turbulence;
    uint space;
    float quirk;
};

// Where a particle is in this frame, and where its trail ends.
struct Place {
    vec3 head, tail;
};

bool is_cloud(uint shape) { return shape == smoke || shape == dust || shape == fire; }

// How far it gets in that time under gravity and drag. This is exact, so no frame rate changes a path.
vec3 travelled(vec3 velocity, float gravity, float drag, float seconds) {
    if (drag < 0.01) return velocity * seconds - vec3(0.0, 0.5 * gravity * seconds * seconds, 0.0);
    float coasted = (1.0 - exp(-drag * seconds)) / drag;
    return velocity * coasted - vec3(0.0, gravity * (seconds - coasted) / drag, 0.0);
}
