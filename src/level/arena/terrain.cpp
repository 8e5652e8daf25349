#include "level/arena/terrain.hpp"

#include <glm/gtc/noise.hpp>
#include <span>

#include "core/random.hpp"

namespace swathe::level {
namespace {

constexpr float ring_spacing = 14.0f;  // blocks, in an arena with room for several

// The choices that give a layout its character. Lengths are in blocks, from the centre.
struct Plan {
    glm::vec2 noise_origin;
    float noise_scale;
    float relief;     // steps from the lowest noise to the highest
    glm::vec2 plaza;  // half its width and depth
    float plaza_chamfer;
    float ring_radius;  // of the outermost ring's outer edge
    float ring_width;
    float ring_chamfer;
    int ring_height;
    float avenue_width;                 // half of it
    std::optional<float> cross_avenue;  // where it crosses the mirror line
};

Plan draw_plan(std::uint64_t seed, int size) {
    Random random(seed, "arena plan");
    const float half = 0.5f * static_cast<float>(size);
    const bool roomy = size >= 14;
    Plan plan{};
    plan.noise_origin = {random.between(-200.0f, 200.0f), random.between(-200.0f, 200.0f)};
    plan.noise_scale = 1.0f / random.between(5.0f, 8.0f);
    plan.relief = random.between(2.6f, 3.8f);
    const float plaza = std::clamp(0.35f * half, 1.4f, 6.0f);
    plan.plaza = {plaza * random.between(0.85f, 1.2f), plaza * random.between(0.95f, 1.3f)};
    plan.plaza_chamfer = random.between(0.5f, 0.72f);
    plan.ring_height = roomy && random.chance(0.45f) ? 1 : 0;
    plan.ring_width = roomy ? 2.0f : size >= 10 ? 1.0f : 0.0f;  // the smallest arenas are all plaza and rim
    plan.ring_radius = half - (size >= 18 ? static_cast<float>(random.below(3)) : 0.0f);
    plan.ring_chamfer = roomy ? random.between(0.52f, 0.68f) : 0.0f;
    plan.avenue_width = size >= 40 ? 2.0f : 1.0f;
    if (random.chance(0.6f)) plan.cross_avenue = std::round(random.between(-0.5f, 0.5f) * plaza);
    return plan;
}

// Distance by which a square is round; a chamfer above one half cuts its corners.
float octagon(glm::vec2 offset, float chamfer) {
    offset = glm::abs(offset);
    return std::max({offset.x, offset.y, (offset.x + offset.y) * chamfer});
}

bool on_a_ring(const Plan& plan, glm::vec2 offset) {
    const float inward = plan.ring_radius - octagon(offset, plan.ring_chamfer);
    if (inward < 0.0f || std::fmod(inward, ring_spacing) > plan.ring_width) return false;
    const float radius = plan.ring_radius - std::floor(inward / ring_spacing) * ring_spacing;
    return inward < ring_spacing || radius > std::max(plan.plaza.x, plan.plaza.y) + 6.0f;
}

bool on_an_avenue(const Plan& plan, glm::vec2 offset) {
    // A raised ring is reached by ramps, which need the avenue's last blocks.
    const float end = plan.ring_radius - (plan.ring_height > 0 ? plan.ring_width + 1.0f : 0.0f);
    if (octagon(offset, plan.ring_chamfer) > end) return false;
    return std::abs(offset.x) <= plan.avenue_width ||
           (plan.cross_avenue && std::abs(offset.y - *plan.cross_avenue) <= plan.avenue_width);
}

float noise_at(const Plan& plan, glm::vec2 offset) {
    float noise = 0.0f;
    float strength = 1.0f;
    glm::vec2 point = plan.noise_origin + glm::vec2(std::abs(offset.x), offset.y) * plan.noise_scale;
    for (int octave = 0; octave < 3; ++octave) {
        noise += strength * glm::perlin(point);
        strength *= 0.4f;
        point *= 2.0f;
    }
    return noise;
}

glm::vec2 offset_from_centre(Place at, int size) {
    return glm::vec2(at) + 0.5f - 0.5f * static_cast<float>(size);
}

// Steps go by the noise's rank, not its value, so no seed lands on a dull patch and comes out flat.
void raise_wild_blocks(const Plan& plan, std::span<const Place> places, float middle, int lowest,
                       Layout& layout) {
    std::vector<float> noise;
    for (const Place at : places) noise.push_back(noise_at(plan, offset_from_centre(at, layout.size())));
    std::vector<float> ranked = noise;
    std::ranges::sort(ranked);
    for (std::size_t i = 0; i < places.size(); ++i) {
        const auto rank = static_cast<float>(std::ranges::upper_bound(ranked, noise[i]) - ranked.begin()) /
                          static_cast<float>(places.size());
        layout[places[i]].height = std::clamp(
            static_cast<int>(std::floor(middle + (rank - 0.5f) * plan.relief)), lowest, highest_step);
    }
}

// Each wild block takes the middle height of those around it, which removes spikes and pinholes.
void smooth(Terrain& terrain) {
    const Layout before = terrain.layout;
    before.for_each_place([&](Place at) {
        if (terrain.zones[at] != Zone::wild) return;
        std::array<int, 9> heights{};
        std::size_t count = 0;
        for (int z = at.y - 1; z <= at.y + 1; ++z) {
            for (int x = at.x - 1; x <= at.x + 1; ++x) {
                if (before.holds({x, z}) && terrain.zones[{x, z}] == Zone::wild)
                    heights[count++] = before[{x, z}].height;
            }
        }
        std::nth_element(heights.begin(), heights.begin() + count / 2, heights.begin() + count);
        terrain.layout[at].height = heights[count / 2];
    });
}

}  // namespace

Terrain sketch_terrain(std::uint64_t seed, int size) {
    const Plan plan = draw_plan(seed, size);
    Terrain terrain{Layout(size), Squares<Zone>(size)};
    std::vector<Place> within;
    std::vector<Place> outskirts;
    terrain.layout.for_each_place([&](Place at) {
        const glm::vec2 offset = offset_from_centre(at, size);
        const bool outer_ring = octagon(offset, plan.ring_chamfer) >= plan.ring_radius - plan.ring_width;
        if (octagon(offset / plan.plaza, plan.plaza_chamfer) <= 1.0f) {
            terrain.zones[at] = Zone::plaza;
        } else if (on_a_ring(plan, offset)) {
            terrain.zones[at] = Zone::route;
            terrain.layout[at].height = outer_ring ? plan.ring_height : 0;
        } else if (on_an_avenue(plan, offset)) {
            terrain.zones[at] = Zone::route;
        } else {
            (outer_ring ? outskirts : within).push_back(at);
        }
    });
    raise_wild_blocks(plan, within, 1.8f, 0, terrain.layout);
    // The ground beyond the ring stands higher, like the stands of a stadium.
    raise_wild_blocks(plan, outskirts, 2.1f + static_cast<float>(plan.ring_height), plan.ring_height,
                      terrain.layout);
    smooth(terrain);
    return terrain;
}

}  // namespace swathe::level
