#pragma once

#include "game/match.hpp"
#include "support/shapes.hpp"

namespace swathe::test {

[[nodiscard]] inline game::Setup peopled(const Shapes& shapes, std::vector<glm::vec3> destinations,
                                         std::optional<int> people, glm::vec3 start = glm::vec3(0.0f),
                                         const Shapes& footways = {}, const Shapes& roadways = {}) {
    auto stage = std::make_shared<level::Stage>();
    stage->solids.plain = shapes.triangles;
    stage->destinations = std::move(destinations);
    stage->spawn = start;
    stage->footways = footways.triangles;
    stage->roadways = roadways.triangles;
    return {.horde = 0, .invulnerable = true, .stage = stage, .civilians = people};
}

// Every `spacing` metres, out to `most` each way.
[[nodiscard]] inline std::vector<glm::vec3> lattice(int most, int spacing) {
    std::vector<glm::vec3> points;
    for (int x = -most; x <= most; x += spacing) {
        for (int z = -most; z <= most; z += spacing) points.emplace_back(x, 0, z);
    }
    return points;
}

// Civilians with no game round them, and enemies that stand where they are put.
struct Village {
    game::Setup setup;
    crowd::Workers workers{1};
    level::Level level{setup.stage, workers};
    crowd::Crowd enemies{64};
    game::Civilians civilians{setup, level, level.start(), workers};
    game::Events events;

    explicit Village(game::Setup chosen) : setup(std::move(chosen)) {}

    crowd::AgentId put_enemy(glm::vec3 at) {
        return enemies.spawn(level.navigation()->field, at, {1, 0, 0}, {}).value();
    }
    template <class Watch>
    void run(float seconds, const Watch& watch) {
        for (int tick = 0; tick < static_cast<int>(seconds * ticks_per_second); ++tick) {
            civilians.step({level, enemies, events, level.start(), glm::vec3(0.0f)}, tick_seconds, workers);
            events.clear();
            for (std::size_t i = 0; i < people().size(); ++i) watch(i, people()[i]);
        }
    }
    void run(float seconds) {
        run(seconds, [](std::size_t, const game::Civilian&) {});
    }
    [[nodiscard]] std::span<const game::Civilian> people() const { return civilians.all(); }
    [[nodiscard]] std::ptrdiff_t count(game::Civilian::State state) const {
        return std::ranges::count(people(), state, &game::Civilian::state);
    }
};

}  // namespace swathe::test
