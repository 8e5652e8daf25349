#include "movement/mover.hpp"

namespace swathe::movement {
namespace {

constexpr float lowest_ledge = 0.25f;   // m; a capsule rolls over anything lower
constexpr float lip_clearance = 0.03f;  // m above the ledge at which the feet cross it
constexpr float slowest_exit = 5.0f;    // m/s

// Where the feet end up, if this body can go straight up and then straight in.
std::optional<glm::vec3> way_onto(const Body& body, glm::vec3 feet, float height, glm::vec3 inward) {
    const glm::vec3 raised{feet.x, height + lip_clearance, feet.z};
    if (body.cast(feet, raised - feet)) return std::nullopt;
    const std::optional<SweepHit> hit = body.cast(raised, inward);
    if (hit && !body.walkable(hit->normal)) return std::nullopt;
    return raised + inward * (hit ? hit->fraction : 1.0f);
}

bool begin_mantle(const Mover& mover, float height, glm::vec3 across, glm::vec3 inward) {
    MoveState& state = mover.state;
    for (const bool crouched : {state.crouched, true}) {
        const std::optional<glm::vec3> ledge =
            way_onto(Body(mover.tuning, mover.world, crouched), state.position, height, across);
        if (!ledge) continue;
        state.crouched = crouched;
        state.ledge = *ledge;
        state.ledge_exit = inward * std::max(glm::dot(state.velocity, inward), slowest_exit);
        mover.enter(Mode::mantle);
        return true;
    }
    return false;
}

}  // namespace

bool try_vault(const Mover& mover, glm::vec3 edge, glm::vec3 inward) {
    return begin_mantle(mover, edge.y,
                        horizontal(edge - mover.state.position) + inward * (mover.tuning.radius + 0.1f),
                        inward);
}

bool try_mantle(const Mover& mover, glm::vec3 toward, float reach) {
    MoveState& state = mover.state;
    const Body body = mover.body();
    // As far as the probes feel, or a low wall would be taken for one to run up.
    const float arm = std::max(mover.tuning.wall_probe_length - mover.tuning.radius,
                               1.2f * glm::dot(state.velocity, toward) * mover.seconds);
    const std::optional<SweepHit> wall = body.cast(state.position, toward * arm);
    if (!wall || body.walkable(wall->normal) || wall->surface.kind == SurfaceKind::slick) return false;
    const glm::vec3 inward = -out_of(wall->normal);
    if (glm::dot(inward, toward) < 0.6f) return false;

    const glm::vec3 over =
        horizontal(wall->point) + inward * 0.04f + up * (state.position.y + reach + 0.005f);
    const std::optional<SweepHit> top = body.probe({over, -up, reach - lowest_ledge});
    if (!top || !body.walkable(top->normal)) return false;

    const glm::vec3 across = horizontal(top->point - state.position) + inward * 0.16f;
    const float height = top->point.y + mover.tuning.radius * (1.0f / top->normal.y - 1.0f);
    return begin_mantle(mover, height, across, inward);
}

// It moves by sweeps like any other mode, so a world that has changed since the start can stop it, but not
// trap it.
void step_mantle(const Mover& mover) {
    MoveState& state = mover.state;
    const float below = state.ledge.y - state.position.y;
    const bool rising = below > 1e-3f;
    const glm::vec3 goal =
        rising ? state.position + up * below : glm::vec3(state.ledge.x, state.position.y, state.ledge.z);
    const float speed = rising ? mover.tuning.mantle_speed : glm::length(state.ledge_exit);
    const glm::vec3 aim = move_toward(state.position, goal, speed * mover.seconds);
    state.velocity = normalize_or(goal - state.position, up) * speed;
    state.position = mover.body().approach(state.position, aim - state.position);

    const bool stopped = glm::distance(state.position, aim) > 1e-3f;
    if (!stopped && (rising || aim != goal)) return;
    state.velocity = stopped && rising ? glm::vec3(0.0f) : state.ledge_exit;
    mover.enter(Mode::air);
    const Travel travel = mover.body().walk(state.position, Footing{}, glm::vec3(0.0f), 0.0f);
    if (!travel.footing) return;
    state.position = travel.feet;
    touch_down(mover, *travel.footing);
    mover.enter(Mode::ground);
}

}  // namespace swathe::movement
