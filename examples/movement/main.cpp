// Crosses a pit that is too wide to jump, by running along the wall beside it.
#include <iostream>
#include <swathe/movement/movement.hpp>
#include <vector>

using namespace swathe;
using namespace swathe::movement;

namespace {

// Your own world answers this one question, from its physics engine or its own tree.
struct World final : TriangleSource {
    std::vector<Surface> surfaces;

    // The sides go anticlockwise, seen from the front.
    void add_quad(glm::vec3 corner, glm::vec3 first, glm::vec3 second) {
        surfaces.push_back({{corner, corner + first, corner + first + second}});
        surfaces.push_back({{corner, corner + first + second, corner + second}});
    }
    void for_each_surface(const Bounds& region, FunctionRef<void(const Surface&)> visit) const override {
        for (const Surface& surface : surfaces) {
            if (surface.triangle.bounds().overlaps(region)) visit(surface);
        }
    }
};

// Runs east, jumps at the edge, and tells whether it landed on the far side.
bool cross(const World& world) {
    constexpr float tick = 1.0f / 60.0f;
    constexpr glm::vec3 east{1.0f, 0.0f, 0.0f};
    const MoveTuning tuning;
    MoveState state{.position = {-8.0f, 0.0f, 0.0f}};
    for (int ticks = 0; ticks < 300 && state.position.y > -5.0f; ++ticks) {
        const bool at_the_edge = state.on_the_ground() && std::abs(state.position.x) < 0.5f;
        const MoveCommand command{.wish = east, .sprint = true, .jump = at_the_edge, .facing = east};
        const MoveStep step = step_movement(state, command, tuning, world, tick);
        if (step.state.mode != state.mode)
            std::cout << "  " << name_of(step.state.mode) << " at x = " << step.state.position.x << '\n';
        state = step.state;
        if (step.events.landing_speed && state.position.x > 20.0f) return true;
    }
    return false;
}

}  // namespace

int main() {
    World world;
    world.add_quad({-10, 0, 5}, {10, 0, 0}, {0, 0, -10});
    world.add_quad({22, 0, 5}, {40, 0, 0}, {0, 0, -10});
    std::cout << "A pit of 22 m:\n";
    const bool jumped_it = cross(world);
    std::cout << (jumped_it ? "  across\n" : "  fell in\n");

    world.add_quad({0, -5, -0.7f}, {22, 0, 0}, {0, 15, 0});
    std::cout << "With a wall beside it:\n";
    const bool ran_it = cross(world);
    std::cout << (ran_it ? "  across\n" : "  fell in\n");
    return !jumped_it && ran_it ? 0 : 1;
}
