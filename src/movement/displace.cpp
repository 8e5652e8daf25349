// Moving the body between steps, after a player who walks about a real room.

#include "movement/body.hpp"
#include "movement/movement.hpp"

namespace swathe::movement {
namespace {

// A brink is not an obstacle that a sweep could slide along, so ways to either side are tried in turn.
std::optional<Travel> walk_short_of_brinks(const Body& body, const MoveState& state, glm::vec3 motion) {
    for (const float turn : {0.0f, 40.0f, -40.0f, 75.0f, -75.0f}) {
        const glm::vec3 way = look_direction(yaw_of(motion) + turn);
        const Travel travel = body.walk(state.position, state.footing, way * glm::dot(motion, way), 0.0f);
        if (travel.footing && body.floor_under(travel.feet)) return travel;
    }
    return std::nullopt;
}

}  // namespace

MoveState displace(MoveState state, glm::vec3 motion, Brinks brinks, const MoveTuning& tuning,
                   const TriangleSource& world) {
    constexpr float too_short = 1e-4f;  // m
    if (glm::length(motion) < too_short) return state;
    const Body body(tuning, world, state.crouched);
    if (state.on_the_ground()) {
        const std::optional<Travel> travel = brinks == Brinks::stop
                                                 ? walk_short_of_brinks(body, state, motion)
                                                 : body.walk(state.position, state.footing, motion, 0.0f);
        if (!travel) return state;
        state.position = travel->feet;
        state.footing = travel->footing.value_or(state.footing);  // the next step finds that it has none
    } else if (state.mode == Mode::air || state.mode == Mode::dash || state.mode == Mode::slam ||
               state.hanging) {
        // Only level, so that no slope lifts a body that is in flight.
        state.position = body.approach(state.position, motion);
    }
    return state;
}

}  // namespace swathe::movement
