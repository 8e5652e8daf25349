// Sends 300 agents up a slope and through the gate of a wall, to a quarry on the other side.
#include <iostream>
#include <swathe/crowd/crowd.hpp>
#include <swathe/crowd/terrain.hpp>

using namespace swathe::crowd;

namespace {

// A wall runs along x = 0, with a gate 10 m wide near one end.
std::optional<float> height_at(float x, float z) {
    if (std::abs(x) < 1.0f && std::abs(z - 8.0f) > 5.0f) return std::nullopt;
    return 0.1f * x;
}

}  // namespace

int main() {
    constexpr float tick = 1.0f / 60.0f;
    const WalkField field =
        sample_terrain({-24, -16}, {24, 16}, [](float x, float z) { return height_at(x, z); });
    const Quarry quarry{.position = {15.0f, 1.5f, -8.0f}};
    Workers workers;
    Flow flow(field, quarry.position, &workers);

    Crowd crowd(300);
    for (int place = 0; place < 300; ++place) {
        const glm::vec2 spot = glm::vec2(-20, -12) + glm::vec2(glm::ivec2(place % 15, place / 15));
        const glm::vec3 feet{spot.x, *height_at(spot.x, spot.y), spot.y};
        if (!crowd.spawn(field, feet, {1, 0, 0}, {.speed = 7.0f})) return 1;
    }

    int ticks = 0, in_the_wall = 0;
    for (; ticks < 60 * 60 && crowd.size() > 0; ++ticks) {
        flow.update(field, quarry.position, &workers, crowd.agents().cells());
        crowd.step(field, flow, quarry, tick, workers);

        // The agents are columns, ready to be copied to a renderer.
        const Agents& agents = crowd.agents();
        for (std::size_t row = 0; row < agents.count; ++row) {
            if (agents.id[row] == no_agent) continue;  // removed
            if (!height_at(agents.x[row], agents.z[row])) ++in_the_wall;
        }
        crowd.for_each_near(quarry.position, 5.0f, [&](std::size_t row) { crowd.remove(agents.id[row]); });
    }
    std::cout << 300 - crowd.size() << " reached the quarry in " << ticks / 60 << " s, and " << in_the_wall
              << " were seen inside the wall\n";
    return crowd.size() == 0 && in_the_wall == 0 ? 0 : 1;
}
