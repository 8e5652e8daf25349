#pragma once

#include <map>
#include <utility>

#include "core/time.hpp"
#include "movement/body.hpp"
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
    MoveEvents events;  // of the last tick
    std::map<Mode, int> ticks_by_mode;

    explicit Playground(const test::Shapes& shapes, glm::vec3 start = glm::vec3(0.0f)) {
        for (const Triangle& triangle : shapes.triangles) surfaces.push_back({triangle});
        state.position = start;
        tick({});
    }

    void add(const test::Shapes& shapes, SurfaceKind kind) {
        for (const Triangle& triangle : shapes.triangles)
            surfaces.push_back({triangle, glm::vec3(0.0f), kind});
    }

    void for_each_surface(const Bounds& /*region*/, FunctionRef<void(const Surface&)> visit) const override {
        for (const Surface& surface : surfaces) visit(surface);
    }

    void tick(const MoveCommand& command) {
        for (Surface& surface : surfaces)
            surface.triangle = surface.triangle.moved(surface.velocity * tick_seconds);
        const MoveStep step = step_movement(state, command, tuning, *this, tick_seconds);
        state = step.state;
        events = step.events;
        ++ticks_by_mode[state.mode];
        footsteps += step.events.footstep ? 1 : 0;
        jumps += step.events.jumped ? 1 : 0;
        airborne_ticks += state.mode == Mode::air ? 1 : 0;
        apex = std::max(apex, state.position.y);
    }

    // A jump or a dash is pressed on the first tick only.
    void hold(float seconds, MoveCommand command = {}) {
        for (long i = 0; i < std::lround(seconds * ticks_per_second); ++i) {
            tick(command);
            command.jump = command.dash = false;
        }
    }

    // Returns whether the mode came within five seconds.
    bool hold_until(Mode mode, MoveCommand command = {}) {
        for (int i = 0; i < 5 * ticks_per_second && (i == 0 || state.mode != mode); ++i)
            hold(tick_seconds, std::exchange(command, {.wish = command.wish,
                                                       .sprint = command.sprint,
                                                       .crouch = command.crouch,
                                                       .facing = command.facing}));
        return state.mode == mode;
    }

    [[nodiscard]] float seconds_in(Mode mode) const {
        return ticks_by_mode.contains(mode) ? static_cast<float>(ticks_by_mode.at(mode)) * tick_seconds
                                            : 0.0f;
    }

    [[nodiscard]] float speed() const { return glm::length(horizontal(state.velocity)); }

    [[nodiscard]] float least_gap() const {
        const Capsule capsule = Body(tuning, *this, state.crouched).capsule(state.position);
        float gap = std::numeric_limits<float>::max();
        for (const Surface& surface : surfaces)
            gap = std::min(gap, nearest_contact(capsule, surface.triangle).gap);
        return gap;
    }
};

inline constexpr glm::vec3 east{1.0f, 0.0f, 0.0f};

// Forward held, looking that way.
inline MoveCommand ahead(glm::vec3 facing) {
    return {.wish = facing, .facing = facing};
}
inline MoveCommand with_jump(MoveCommand command) {
    command.jump = true;
    return command;
}
inline MoveCommand with_dash(MoveCommand command) {
    command.dash = true;
    return command;
}
inline MoveCommand with_crouch(MoveCommand command) {
    command.crouch = true;
    return command;
}

}  // namespace swathe::movement
