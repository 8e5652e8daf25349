#pragma once

#include <functional>

#include "core/random.hpp"
#include "core/time.hpp"
#include "crowd/crowd.hpp"
#include "crowd/walk_field_builder.hpp"

namespace swathe::test {

// The heights of the floors at a point, lowest first. Each has 3 m of room, or open sky on top.
using Floors = std::function<std::vector<float>(float x, float z)>;

inline std::vector<float> level_ground(float, float) {
    return {0.0f};
}

// A square of that many tiles, centred on the origin.
inline crowd::WalkField make_field(int tiles, const Floors& floors) {
    using crowd::tile_cells;
    const glm::vec2 origin(-0.5f * crowd::cell_size * static_cast<float>(tiles * tile_cells));
    crowd::WalkFieldBuilder builder(origin, {tiles, tiles});
    for (int tile = 0; tile < tiles * tiles; ++tile) {
        std::vector<crowd::Patch> patches;
        for (int cell = 0; cell < tile_cells * tile_cells; ++cell) {
            const glm::ivec2 within{cell % tile_cells, cell / tile_cells};
            const glm::vec2 at =
                origin + (glm::vec2(glm::ivec2(tile % tiles, tile / tiles) * tile_cells + within) + 0.5f) *
                             crowd::cell_size;
            const std::vector<float> heights = floors(at.x, at.y);
            for (const float height : heights)
                patches.push_back(
                    {within.x, within.y, height, {}, height + (height == heights.back() ? 1e3f : 3.0f)});
        }
        builder.add_tile(patches);
    }
    return std::move(builder).finish();
}

// A crowd on a field, chasing a quarry.
struct Yard {
    crowd::WalkField field;
    crowd::Quarry quarry;
    crowd::Flow flow;
    crowd::Crowd crowd;
    crowd::Workers workers;
    Random random{1, "yard"};

    Yard(int tiles, const Floors& floors, glm::vec3 goal, std::size_t capacity, int threads = 1,
         crowd::CrowdTuning tuning = {})
        : field(make_field(tiles, floors)), quarry{goal}, crowd(capacity, tuning), workers(threads) {
        flow.reset(field, &workers);
        flow.complete(field, goal, &workers);
    }

    crowd::AgentId add(glm::vec3 position) {
        const crowd::Traits traits{random.between(6.0f, 8.0f), random.chance(0.33f) ? 1.0f : 0.0f,
                                   random.between(-0.3f, 0.3f)};
        return crowd.spawn(field, position, quarry.position - position, traits).value();
    }
    // Rows a metre apart, from a corner toward +x and +z.
    void add_block(glm::vec3 corner, int across, int count) {
        for (int i = 0; i < count; ++i) add(corner + glm::vec3(i % across, 0, i / across));
    }
    void tick() {
        flow.update(field, quarry.position, &workers, crowd.agents().cells());
        crowd.step(field, flow, quarry, tick_seconds, workers);
    }
    void run(int seconds) {
        for (int i = 0; i < seconds * ticks_per_second; ++i) tick();
    }
    [[nodiscard]] glm::vec3 position(crowd::AgentId id) const { return crowd.position(id); }
    [[nodiscard]] std::vector<glm::vec3> positions() const {
        std::vector<glm::vec3> feet;
        feet.reserve(crowd.size());
        for (std::size_t row = 0; row < crowd.agents().count; ++row) {
            if (crowd.agents().id[row] != crowd::no_agent) feet.push_back(crowd.agents().position(row));
        }
        return feet;
    }
};

}  // namespace swathe::test
