#pragma once

#include "core/time.hpp"
#include "movement/contact.hpp"
#include "movement/movement.hpp"
#include "support/shapes.hpp"

namespace swathe::movement {

// A player among plain triangles.
struct Playground final : TriangleSource {
    std::vector<Surface> surfaces;
    MoveTuning tuning;
    MoveState state;
    int footsteps = 0;
    int jumps = 0;
    int airborne_ticks = 0;
    float apex = 0.0f;

    explicit Playground(const test::Shapes& shapes, glm::vec3 start = glm::vec3(0.0f)) {
        for (const Triangle& triangle : shapes.triangles) surfaces.push_back({triangle});
        state.position = start;
        tick({});
    }

    void for_each_surface(const Bounds& /*region*/, FunctionRef<void(const Surface&)> visit) const override {
        for (const Surface& surface : surfaces) visit(surface);
    }

    void tick(const MoveCommand& command) {
        for (Surface& surface : surfaces)
            surface.triangle = surface.triangle.moved(surface.velocity * tick_seconds);
        const MoveStep step = step_movement(state, command, tuning, *this, tick_seconds);
        state = step.state;
        footsteps += step.events.footstep ? 1 : 0;
        jumps += step.events.jumped ? 1 : 0;
        airborne_ticks += state.mode == Mode::air ? 1 : 0;
        apex = std::max(apex, state.position.y);
    }

    // A jump is pressed on the first tick only.
    void hold(float seconds, MoveCommand command = {}) {
        for (long i = 0; i < std::lround(seconds * ticks_per_second); ++i) {
            tick(command);
            command.jump = false;
        }
    }

    [[nodiscard]] float speed() const { return glm::length(horizontal(state.velocity)); }

    [[nodiscard]] float least_gap() const {
        const Capsule capsule = Body(tuning, *this).capsule(state.position);
        float gap = std::numeric_limits<float>::max();
        for (const Surface& surface : surfaces)
            gap = std::min(gap, nearest_contact(capsule, surface.triangle).gap);
        return gap;
    }
};

inline constexpr glm::vec3 east{1.0f, 0.0f, 0.0f};

}  // namespace swathe::movement
