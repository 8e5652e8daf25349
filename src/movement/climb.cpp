#include "movement/contact.hpp"
#include "movement/mover.hpp"

namespace swathe::movement {
namespace {

constexpr float grip_reach = 0.12f;     // m between the capsule and what it holds
constexpr float grip_spacing = 1.0f;    // m between one hand's hold and the next
constexpr float steepest_grip = 0.75f;  // the vertical part of a normal

struct Hold {
    Contact contact;
    glm::vec3 velocity;
    float lean;  // the vertical part of the face's own normal
};

// The nearest point of any climbable face. Its normal swings round an outer corner by itself; in an inner
// corner, the face that `going` runs into wins.
std::optional<Hold> find_hold(const Mover& mover, glm::vec3 feet, glm::vec3 going) {
    const Capsule capsule = mover.body().capsule(feet);
    const Bounds region = Bounds{capsule.a, capsule.b}.grown(capsule.radius + grip_reach);
    const auto rank = [&](const Contact& contact) {
        const float blocking = std::max(-glm::dot(contact.normal, going) - 0.5f, 0.0f);
        return contact.gap - 0.05f * blocking - 0.004f * glm::dot(contact.normal, mover.state.wall.normal);
    };
    std::optional<Hold> best;
    mover.world.for_each_surface(region, [&](const Surface& surface) {
        if (surface.kind != SurfaceKind::climbable || std::abs(surface.triangle.normal().y) > steepest_grip)
            return;
        const Contact contact = nearest_contact(capsule, surface.triangle);
        if (contact.gap > grip_reach || std::abs(contact.normal.y) > steepest_grip) return;
        if (!best || rank(contact) < rank(best->contact))
            best = Hold{contact, surface.velocity, std::abs(surface.triangle.normal().y)};
    });
    return best;
}

void let_go(const Mover& mover) {
    mover.state.velocity.y = std::min(mover.state.velocity.y, 0.0f);
    mover.state.wall.wait = mover.tuning.wall_wait_seconds;
    mover.enter(Mode::air);
}

}  // namespace

void take_hold(const Mover& mover, glm::vec3 normal) {
    MoveState& state = mover.state;
    state.wall = {.normal = normal, .met_at = state.position.y, .first_met_at = state.position.y};
    state.air_jumps_used = 0;
    state.coyote_left = 0.0f;
    mover.enter(Mode::climb);
}

void try_climb(const Mover& mover) {
    MoveState& state = mover.state;
    const bool free =
        state.mode == Mode::ground || state.mode == Mode::air || state.mode == Mode::wall_run_up;
    if (!free || state.crouched || state.wall.wait > 0.0f || !mover.forward_held()) return;
    const glm::vec3 going = glm::normalize(mover.command.wish);
    const std::optional<Hold> hold = find_hold(mover, state.position, going);
    if (!hold) return;
    const glm::vec3 inward = -out_of(hold->contact.normal);
    if (glm::dot(going, inward) < 0.3f || glm::dot(mover.command.facing, inward) < 0.2f) return;
    take_hold(mover, hold->contact.normal);
}

void step_climb(const Mover& mover) {
    MoveState& state = mover.state;
    glm::vec2 input{glm::dot(mover.command.wish, mover.right()),
                    glm::dot(mover.command.wish, mover.command.facing)};
    const auto sideways = [&] { return glm::cross(up, out_of(state.wall.normal)); };
    const std::optional<Hold> hold = find_hold(
        mover, state.position, sideways() * glm::sign(input.x) * glm::step(0.1f, std::abs(input.x)));
    // A corner turns the wall by a right angle under a view that has not turned, and that is not facing away.
    const bool facing_away = glm::dot(mover.command.facing, out_of(state.wall.normal)) > 0.35f;
    if (!hold || (facing_away && input.y > 0.1f)) {
        let_go(mover);
        return step_air(mover);
    }
    if (facing_away) input = glm::vec2(0.0f);
    state.wall.normal = hold->contact.normal;
    state.wall.met_at = state.wall.first_met_at = state.position.y;
    if (input.y > 0.1f && try_mantle(mover, -out_of(state.wall.normal), top_reach)) return step_mantle(mover);
    // With no ledge behind it, the top shows only when the capsule begins to round its edge.
    const bool at_the_edge = hold->contact.normal.y > hold->lean + 0.05f;
    if (input.y > 0.1f && at_the_edge && try_vault(mover, hold->contact.point, -out_of(state.wall.normal)))
        return step_mantle(mover);

    const Body body = mover.body();
    state.position =
        body.approach(state.position, hold->velocity * mover.seconds -
                                          hold->contact.normal * std::max(hold->contact.gap, 0.0f));
    const glm::vec3 start = state.position;
    const glm::vec3 rising =
        up_the_wall(state.wall.normal) * (input.y * mover.tuning.climb_speed * mover.seconds);
    const glm::vec3 crossing = sideways() * (input.x * mover.tuning.climb_speed * mover.seconds);
    // At the edge of what can be climbed, it keeps whichever part of the motion stays on it.
    for (const glm::vec3 motion : {rising + crossing, rising, crossing}) {
        const Travel travel = body.fly(start, motion);
        if (travel.footing && input.y < -0.1f) {
            state.position = travel.feet;
            state.velocity = glm::vec3(0.0f);
            touch_down(mover, *travel.footing);
            return mover.enter(Mode::ground);
        }
        const bool holds = find_hold(mover, travel.feet, glm::vec3(0.0f)).has_value();
        if (!holds && (motion != rising || input.y >= 0.0f)) continue;
        state.position = travel.feet;
        break;
    }
    state.velocity = mover.velocity_from(start);
    mover.count_stride(glm::distance(state.position, start), grip_spacing);
}

}  // namespace swathe::movement
