// Culls and poses the horde and chooses its LODs, by a counting sort on each one's size in the picture.
//   SURVEY  gives each enemy that matters a ticket: a bin by its kind and size, and its place in that bin.
//   PLAN    sums the bins, moves the LODs' edges to fit the budget of triangles, and writes the draw commands.
//   PLACE   poses each ticket's holder and writes it to its place in the list of figures.
// Every LOD is then a run of that list, and where two runs overlap one LOD dissolves into the next.
// kernels: SURVEY PLAN PLACE
// uses: common/figures.glsl

const uint most_kinds = 6u;
// The groups of bins: each kind in sight, each kind that only its shadow may bring into sight, and bare embers.
const uint unseen = most_kinds, bare_embers = 2u * most_kinds, groups = bare_embers + 1u;
// Sizes are measured as rank: twelfths of an octave down from 2,048 pixels. A bin is one rank wide.
const uint bins = 128u;
const uint most_squeeze = 15u;  // ranks by which the budget may move the edges
const uint no_ticket = ~0u;
const float run_phases = 8.0;   // of the impostors

struct Loop {
    float first, steps, seconds, stride;
};
struct Kind {
    Loop run, idle;
    vec3 ember;
    uint ember_joint;
    float height, reach, presence, bare_heat;
    uvec4 first_index, indices;
    uint first_bone, bones;
    float first_frame, ember_height;
};
struct Busy {
    vec4 position;  // and whether it wears a remnant
    vec4 frames;    // and its lamps
    vec4 heading;   // x and z, and its heat
};
struct Command {
    uint indices, instances, first_index, first_vertex, first_instance;
};
struct Figure {
    vec4 placement, rotation, frames, heat, core, rest;
};

layout(std140, binding = 1) uniform Cull {
    vec4 planes[8];      // four to a view, facing in
    vec4 lod_pixels;     // the least height of each mesh
    float least_pixels;  // and of an impostor
    float band;          // the ranks over which one LOD dissolves into the next
    float pixels_at_one_metre;
    float margin;  // m out of sight from which one can shade or light what is in sight
    float lag, seconds_back;
    float tighten, loosen;  // the share of the way to the squeeze that it wants which it goes in this frame
    uint rows, capacity, kind_count, triangle_budget;
    uint views;
    float dissolved;  // the share of a change of LOD that can pass in this frame
};

float rank_of(float pixels) { return 12.0 * (11.0 - log2(max(pixels, 1e-3))); }
// Where a LOD gives way to the next. The budget has less say in the second, which keeps whoever is within reach of
// the player well shaped, and none in the last, past which there is nothing cheaper.
float edge_of(int lod, float squeeze) {
    return lod == 4 ? rank_of(least_pixels) : rank_of(lod_pixels[lod & 3]) - squeeze * (lod == 1 ? 0.6 : 1.0);
}

layout(std430, binding = 2) readonly buffer Kinds { Kind kinds[]; };
layout(std430, binding = 5) buffer Census {
    Command commands[7u * most_kinds + 1u];  // as render/horde/culler.hpp reads them
    float squeezed;
    uint counts[groups * bins], starts[groups * bins];
};

#ifdef PLAN

layout(local_size_x = most_squeeze + 1u) in;

shared uint totals[groups], sums[groups * bins + 1u];
shared float costs[most_squeeze + 1u], squeeze_now;

// The first figure of a group that needs any LOD from `first` to `last`, and how many do.
uvec2 run_of(uint group, int first, int last, float squeeze) {
    uint from = first == 0 ? 0u : uint(clamp(edge_of(first - 1, squeeze) - 0.5 * band, 0.0, float(bins)));
    uint to = uint(clamp(ceil(edge_of(last, squeeze) + 0.5 * band), float(from), float(bins)));
    return uvec2(sums[group * bins + from], sums[group * bins + to] - sums[group * bins + from]);
}

void sum_bins(uint group) {
    uint sum = 0u;
    for (uint before = 0u; before < group; ++before) sum += totals[before];
    for (uint bin = group * bins; bin < (group + 1u) * bins; ++bin) {
        uint count = counts[bin];
        counts[bin] = 0u;
        starts[bin] = sum;
        sums[bin] = sum;
        sum += count;
    }
    if (group == bare_embers) sums[groups * bins] = sum;
}

float cost_at(float squeeze) {
    float indices = 0.0;
    for (uint kind = 0u; kind < kind_count; ++kind) {
        for (int lod = 0; lod < 4; ++lod) indices += float(run_of(kind, lod, lod, squeeze).y) * float(kinds[kind].indices[lod]);
    }
    return indices / 3.0;
}

// The least that fits the budget.
float squeeze_wanted() {
    float budget = float(triangle_budget);
    if (costs[0] <= budget) return 0.0;
    for (uint squeeze = 1u; squeeze <= most_squeeze; ++squeeze) {
        if (costs[squeeze] <= budget) return float(squeeze) - (budget - costs[squeeze]) / (costs[squeeze - 1u] - costs[squeeze]);
    }
    return float(most_squeeze);
}

Command command_for(uint indices, uint first_index, uvec2 run) { return Command(indices, run.y, first_index, 0u, run.x); }

void write_commands(uint kind) {
    for (int lod = 0; lod < 5; ++lod) {
        uvec2 mesh = lod < 4 ? uvec2(kinds[kind].indices[lod & 3], kinds[kind].first_index[lod & 3]) : uvec2(6u, 0u);
        commands[uint(lod) * most_kinds + kind] = command_for(mesh.x, mesh.y, run_of(kind, lod, lod, squeeze_now));
    }
    for (uint group = kind; group < bare_embers; group += unseen)
        commands[5u * most_kinds + group] = command_for(6u * kinds[kind].bones, 6u * kinds[kind].first_bone, run_of(group, 0, 1, squeeze_now));
}

void main() {
    uint thread = gl_LocalInvocationIndex;
    if (thread < groups) {
        uint total = 0u;
        for (uint bin = 0u; bin < bins; ++bin) total += counts[thread * bins + bin];
        totals[thread] = total;
    }
    barrier();
    if (thread < groups) sum_bins(thread);
    barrier();
    costs[thread] = cost_at(float(thread));
    barrier();
    if (thread == 0u) {
        float wanted = squeeze_wanted();
        squeeze_now = mix(squeezed, wanted, wanted > squeezed ? tighten : loosen);
        squeezed = squeeze_now;
        commands[7u * most_kinds] = command_for(6u, 0u, uvec2(0u, sums[groups * bins]));
    }
    barrier();
    if (thread < kind_count) write_commands(thread);
}

#else

layout(local_size_x = 64) in;

// See render/horde/feed.cpp.
layout(std430, binding = 0) readonly buffer Columns { uint columns[]; };
layout(std430, binding = 3) readonly buffer Busies { Busy busy[]; };
layout(std430, binding = 4) buffer Tickets { uint tickets[]; };
layout(std430, binding = 6) writeonly buffer Figures { Figure figures[]; };
layout(std430, binding = 7) buffer Levels { float levels[]; };  // by id: the LOD that each was last drawn in

const uint now_at = 0u, before_at = 3u, heading_at = 6u, pace_at = 8u, travel_at = 9u, id_at = 10u, gaits_at = 11u;
const uint nothing = 0u, running = 1u, standing = 2u, more = 3u;

float column(uint which) { return uintBitsToFloat(columns[which * capacity + gl_GlobalInvocationID.x]); }
vec3 point(uint first) { return vec3(column(first), column(first + 1u), column(first + 2u)); }
uint gait(uint word) { return columns[gaits_at * capacity + 3u * gl_GlobalInvocationID.x + word]; }

struct Enemy {
    uint kind, doing, busy;
    float scale, height, rank;
    vec3 feet, middle;
};

Enemy read_enemy() {
    uint tag = gait(2u);
    Enemy enemy;
    enemy.kind = tag & 7u;
    enemy.doing = tag >> 3 & 3u;
    enemy.busy = tag >> 5;
    enemy.scale = uintBitsToFloat(gait(1u));
    enemy.height = kinds[enemy.kind].height * enemy.scale;
    enemy.feet = enemy.doing == more ? busy[enemy.busy].position.xyz : mix(point(now_at), point(before_at), lag);
    enemy.middle = enemy.feet + vec3(0.0, 0.5 * enemy.height, 0.0);
    enemy.rank = rank_of(enemy.height * kinds[enemy.kind].presence * pixels_at_one_metre / max(distance(enemy.middle, eye), 0.01));
    return enemy;
}

#ifdef SURVEY

// m, from the view that it is nearest to being in.
float out_of_sight(vec3 at) {
    float least = 1e9;
    for (uint view = 0u; view < views; ++view) {
        float inside = 1e9;
        for (uint side = 0u; side < 4u; ++side) inside = min(inside, dot(planes[4u * view + side], vec4(at, 1.0)));
        least = min(least, -inside);
    }
    return least;
}

void main() {
    if (gl_GlobalInvocationID.x >= rows) return;
    Enemy enemy = read_enemy();
    float outside = out_of_sight(enemy.middle) - kinds[enemy.kind].reach * enemy.scale;
    uint ticket = no_ticket;
    if (enemy.doing != nothing && outside <= margin * max(0.5 * enemy.height, 1.0)) {
        bool worn = enemy.doing == more && busy[enemy.busy].position.w > 0.0;
        uint group = worn ? bare_embers : enemy.kind + (outside > 0.0 ? unseen : 0u);
        uint bin = group * bins + uint(clamp(enemy.rank, 0.0, float(bins - 1u)));
        ticket = bin << 20 | atomicAdd(counts[bin], 1u);
    }
    tickets[gl_GlobalInvocationID.x] = ticket;
}

#else

// As Horde::stance poses one that is only running or standing. A test holds the two together.
float frame_of(Enemy enemy, Loop loop) {
    float seconds = uintBitsToFloat(gait(0u));
    float loops = enemy.doing == running
                      ? seconds / loop.seconds + (column(travel_at) - column(pace_at) * seconds_back) / (loop.stride * enemy.scale)
                      : (seconds - seconds_back) / loop.seconds;
    return loop.first + loop.steps * fract(loops);
}

// One that crosses a band dissolves as it goes. One that lingers there settles on the nearer LOD.
float settle_level(float rank) {
    float by_size = 0.0, squeeze = squeezed;
    for (int lod = 0; lod < 5; ++lod) by_size += saturate((rank - edge_of(lod, squeeze)) / band + 0.5);
    uint id = columns[id_at * capacity + gl_GlobalInvocationID.x];
    float level = levels[id];
    level = dissolved >= 1.0 ? round(by_size) : level + clamp(round(by_size) - level, -dissolved, dissolved);
    float across = 2.0 * fract(by_size);
    level = clamp(level, floor(by_size) + saturate(across - 1.0), floor(by_size) + saturate(across));
    levels[id] = level;
    return level;
}

// The turn about Y that takes +Z to the heading.
vec4 facing(vec2 heading) {
    vec2 half_way = heading.y > -0.9999 ? normalize(vec2(heading.x, 1.0 + heading.y)) : vec2(1.0, 0.0);
    return vec4(0.0, half_way.x, 0.0, half_way.y);
}

void main() {
    if (gl_GlobalInvocationID.x >= rows) return;
    uint ticket = tickets[gl_GlobalInvocationID.x];
    if (ticket == no_ticket) return;
    Enemy enemy = read_enemy();
    Kind kind = kinds[enemy.kind];
    vec4 frames, heading;
    if (enemy.doing == more) {
        frames = busy[enemy.busy].frames + vec4(kind.first_frame, kind.first_frame, 0.0, 0.0);
        heading = busy[enemy.busy].heading;
    } else {
        frames = vec4(vec2(frame_of(enemy, enemy.doing == running ? kind.run : kind.idle)), 0.0, 1.0);
        heading = vec4(column(heading_at), column(heading_at + 1u), 0.0, 0.0);
    }
    float level = settle_level(enemy.rank);

    vec4 rotation = facing(heading.xy);
    vec3 core = moved_by(joint_at(uint(frames.x + 0.5), kind.ember_joint), kind.ember);
    // An impostor that is not running stands, but as low as its core is, so that it too rises and falls.
    float phase = (frames.x - kind.run.first) / kind.run.steps;
    bool runs = phase >= 0.0 && phase <= 1.0;
    float layer = float(enemy.kind) * (run_phases + 1.0) + (runs ? mod(round(phase * run_phases), run_phases) : run_phases);
    float middle = 0.5 * enemy.height + (runs ? 0.0 : (core.y - kind.ember_height) * enemy.scale);
    figures[starts[ticket >> 20] + (ticket & 0xfffffu)] =
        Figure(vec4(enemy.feet, enemy.scale), rotation, frames, vec4(heading.z, kind.presence, level, kind.bare_heat),
               vec4(enemy.feet + rotate(rotation, core * enemy.scale), frames.w), vec4(enemy.feet.y, enemy.height / 1.7, layer, middle));
}

#endif
#endif
