// The life of particles, in a ring of slots. SPAWN fills new slots from bursts, MOVE brings every slot in use
// up to the present, and LIST names the living for one indirect draw. See render/particle_pool.hpp.
// kernels: SPAWN MOVE LIST
// uses: common/particle.glsl

layout(local_size_x = 64) in;

const uint ball = 0u, dome = 1u, hoop = 2u, fan = 3u, inward = 4u;

struct Order {
    Particle like;
    float count, extra;
    uint pattern;
    float variety;
    vec3 axis;
    float radius;
    vec3 accent;
    float scatter;
    vec3 sweep;
    float seconds;
    uint first, size, seed, unused;  // its particles, among those of all this frame's orders
};

// The arc from one bounce to the next. Its times are ages.
struct Flight {
    vec3 origin;
    float begins;
    vec3 velocity;
    float ends;
};

layout(std430, binding = 2) buffer Particles { Particle particles[]; };
layout(std430, binding = 3) writeonly buffer Places { Place places[]; };
layout(std430, binding = 4) writeonly buffer Living { uint living[]; };
layout(std430, binding = 5) buffer Flights { Flight flights[]; };
layout(std430, binding = 6) readonly buffer Orders { Order orders[]; };
// Who is alive, by place in the run of slots. In each pair, clouds come first and lights second.
layout(std430, binding = 7) buffer Census {
    uint index_count, instance_count, unused_of_the_draw[4];
    uvec2 in_thousand[128];  // how many in each 1,024
    uvec2 in_word[];         // a bit for each
};

layout(location = 0) uniform uvec3 slots;  // the first of the run to work on, its length, and the ring's
uint slot_of(uint index) { return (slots.x + index) % slots.z; }

// A flight that starts with no way up, on the floor, is a skid.
float gravity_on(Flight flight, Particle particle) {
    return flight.velocity.y == 0.0 && flight.origin.y == particle.floor ? 0.0 : particle.gravity;
}

vec3 along(Flight flight, Particle particle, float age) {
    return flight.origin + travelled(flight.velocity, gravity_on(flight, particle), particle.drag, max(age - flight.begins, 0.0));
}

// Drag leaves no formula for when it meets the floor, so that is found by halving, once for each flight.
Flight take_off(Particle particle, vec3 origin, vec3 velocity, float age) {
    Flight flight = Flight(origin, age, velocity, particle.life);
    if (particle.gravity <= 0.0 || along(flight, particle, particle.life).y >= particle.floor) return flight;
    float above = age;
    for (int i = 0; i < 14; ++i) {
        float middle = 0.5 * (above + flight.ends);
        if (along(flight, particle, middle).y >= particle.floor) above = middle; else flight.ends = middle;
    }
    return flight;
}

#ifdef SPAWN

layout(location = 1) uniform uvec2 batch;  // how many orders, and how many of their particles are gone already

uvec2 dice;
float roll() {
    dice.y += 0x632be5abu;
    return hash(dice);
}

uint order_of(uint index) {
    uint low = 0u, high = batch.x;
    while (high - low > 1u) {
        uint middle = (low + high) / 2u;
        if (orders[middle].first <= index) low = middle; else high = middle;
    }
    return low;
}

vec3 any_direction() {
    float y = 2.0 * roll() - 1.0, turn = 2.0 * pi * roll();
    return vec3(cos(turn), 0.0, sin(turn)) * sqrt(max(1.0 - y * y, 0.0)) + vec3(0.0, y, 0.0);
}

float varied(Order order) { return 1.0 - order.variety * roll(); }

// `share` is how far through its burst this one is.
void launch(Order order, float share, inout Particle particle) {
    vec3 way = any_direction();
    if (order.pattern == fan) {
        // Most leave with the edge, and a few spit back from where it went in.
        float turn = radians(roll() < 0.16 ? mix(100.0, 260.0, roll()) : 75.0 * (roll() - roll()));
        vec3 thrown = particle.velocity * cos(turn) + cross(order.axis, particle.velocity) * sin(turn);
        particle.position += unit(thrown) * order.radius * mix(0.4, 1.0, roll());
        particle.velocity = thrown * mix(0.13, 1.0, square(roll())) * (0.7 + 0.3 * cos(turn)) + order.axis * way.y * order.scatter;
    } else if (order.pattern == inward) {
        vec3 offset = way * order.radius * varied(order);
        particle.position += offset;
        particle.velocity = -offset / max(particle.life, 1e-3);
    } else if (order.pattern == hoop) {
        // Evenly spaced, so that a few still make a ring.
        float turn = 2.0 * pi * (share + hash(uvec2(order.seed, 1u)));
        vec3 sideways = unit(cross(order.axis, vec3(0.61, 0.13, 0.78)));
        way = sideways * cos(turn) + cross(order.axis, sideways) * sin(turn);
        particle.position += way * order.radius * mix(0.4, 1.0, roll());
        particle.velocity = particle.velocity * varied(order) + way * order.scatter * varied(order);
    } else {
        if (order.pattern == dome && dot(way, order.axis) < 0.0) way = -way;
        way *= pow(max(roll(), 1e-6), 1.0 / 3.0);
        particle.position += way * order.radius;
        particle.velocity = particle.velocity * varied(order) + way * order.scatter;
    }
}

void main() {
    if (gl_GlobalInvocationID.x >= slots.y) return;
    uint index = batch.y + gl_GlobalInvocationID.x;
    Order order = orders[order_of(index)];
    dice = uvec2(order.seed + index - order.first, order.seed);

    Particle particle = order.like;
    float late = roll();
    particle.born += order.seconds * late;
    particle.position += order.sweep * late;
    particle.life *= varied(order);
    particle.size *= varied(order);
    particle.colour = (particle.colour + order.accent * square(roll())) * varied(order);
    particle.quirk = roll();
    launch(order, (float(index - order.first) + roll()) / float(order.size), particle);
    // Sparks lie just on top of the floor, not in it.
    if (particle.gravity > 0.0) particle.floor += 0.02;
    particle.position.y = max(particle.position.y, particle.floor);

    uint slot = slot_of(gl_GlobalInvocationID.x);
    particles[slot] = particle;
    flights[slot] = take_off(particle, particle.position, particle.velocity, 0.0);
}

#elif defined(MOVE)

layout(location = 1) uniform float now;

Flight bounce(Flight flight, Particle particle) {
    const float least_hop = 0.6;  // m/s
    float seconds = flight.ends - flight.begins;
    vec3 arrived = along(flight, particle, flight.ends);
    vec3 velocity = flight.velocity - particle.drag * (arrived - flight.origin) - vec3(0.0, particle.gravity * seconds, 0.0);
    velocity *= vec3(0.75, -mix(0.3, 0.6, particle.quirk), 0.75);
    if (velocity.y < least_hop) velocity.y = 0.0;
    return take_off(particle, vec3(arrived.x, particle.floor, arrived.z), velocity, flight.ends);
}

// Arnold-Beltrami-Childress flow: eddies with no sources or sinks.
vec3 eddies(vec3 position) { return sin(position.zxy) + cos(position.yzx); }

// Neighbours share the large eddies, and each has small ones of its own.
vec3 place_at(Flight flight, Particle particle, float age) {
    vec3 at = along(flight, particle, age);
    if (particle.turbulence == 0.0) return at;
    vec3 wind = eddies(0.45 * at + 0.6 * (particle.born + age)) + 0.3 * eddies(1.3 * at + 2.1 * age + 60.0 * particle.quirk);
    at += wind * particle.turbulence * age;
    return vec3(at.x, max(at.y, particle.floor), at.z);
}

void main() {
    const int most_bounces = 12;  // in one frame; each loses 40% or more, so none has this many
    uint index = gl_GlobalInvocationID.x;
    if (index >= slots.y) return;
    uint slot = slot_of(index);
    Particle particle = particles[slot];
    float age = now - particle.born;
    if (age < 0.0 || age >= particle.life) return;

    Flight flight = flights[slot];
    if (age > flight.ends) {
        for (int i = 0; i < most_bounces && age > flight.ends; ++i) flight = bounce(flight, particle);
        flights[slot] = flight;
    }
    places[slot] = Place(place_at(flight, particle, age), place_at(flight, particle, max(age - particle.trail, 0.0)));
    if (is_cloud(particle.shape)) {
        atomicAdd(in_thousand[index / 1024u].x, 1u);
        atomicOr(in_word[index / 32u].x, 1u << index % 32u);
    } else {
        atomicAdd(in_thousand[index / 1024u].y, 1u);
        atomicOr(in_word[index / 32u].y, 1u << index % 32u);
    }
}

#else

// Clouds go first, so that they never dim a spark, and each sort keeps its order of birth. Appending with one
// atomic counter would shuffle them in every frame, and smoke would flicker.
void main() {
    uint word = gl_GlobalInvocationID.x;
    if (32u * word >= slots.y) return;
    uvec2 before = uvec2(0u), total = uvec2(0u);
    for (uint thousand = 0u; 1024u * thousand < slots.y; ++thousand) {
        if (thousand == word / 32u) before = total;
        total += in_thousand[thousand];
    }
    for (uint earlier = word & ~31u; earlier < word; ++earlier) before += uvec2(bitCount(in_word[earlier]));
    before.y += total.x;
    uvec2 alive = in_word[word];
    for (int sort = 0; sort < 2; ++sort) {
        uint next = before[sort];
        for (uint bits = alive[sort]; bits != 0u; bits &= bits - 1u) living[next++] = slot_of(32u * word + uint(findLSB(bits)));
    }
    if (word == 0u) {
        index_count = 6u * (total.x + total.y);
        instance_count = 1u;
    }
}

#endif
