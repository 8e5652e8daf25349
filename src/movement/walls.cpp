// Running along walls and up them.

#include "movement/mover.hpp"

namespace swathe::movement {
namespace {

constexpr float same_wall = 0.5f;       // cosine between normals
constexpr float gentle_curve = 0.75f;   // likewise, from one tick to the next
constexpr float seam_seconds = 0.07f;   // for which a wall may be missing
constexpr float sticking_speed = 7.0f;  // m/s toward the wall
constexpr float leaving_speed = 3.0f;   // m/s away from a wall at which it is not taken

// From the waist. Gives the wall's normal.
std::optional<glm::vec3> feel_for_wall(const Mover& mover, glm::vec3 direction) {
    const glm::vec3 waist = mover.state.position + up * (0.5f * mover.tuning.height);
    const std::optional<SweepHit> hit =
        mover.body().probe({waist, direction, mover.tuning.wall_probe_length});
    if (!hit || std::abs(hit->normal.y) > mover.tuning.wall_lean || hit->surface.kind == SurfaceKind::slick)
        return std::nullopt;
    return hit->normal;
}

glm::vec3 side_probe(const Mover& mover, float side) {
    const float back = radians(mover.tuning.wall_probe_angle);
    return mover.right() * (side * std::cos(back)) - mover.command.facing * std::sin(back);
}

glm::vec3 along_wall(glm::vec3 normal, glm::vec3 roughly) {
    const glm::vec3 tangent = glm::cross(up, out_of(normal));
    return glm::dot(tangent, roughly) < 0.0f ? -tangent : tangent;
}

// A wall that has been used is no use again until the body is lower than where it met it. That is what keeps
// one wall from being scaled, although every wall gives back the air jump. A round wall or a
// corner is many walls, so all of them together have a limit too.
bool take_wall(const Mover& mover, glm::vec3 normal, Mode mode) {
    MoveState& state = mover.state;
    if (glm::dot(state.velocity, out_of(normal)) > leaving_speed) return false;
    const float first_met_at =
        state.wall.normal == glm::vec3(0.0f) ? state.position.y : state.wall.first_met_at;
    if (state.position.y > first_met_at + mover.tuning.wall_gain) return false;
    if (glm::dot(out_of(normal), out_of(state.wall.normal)) > same_wall) {
        const bool spent = mode == Mode::wall_run ? state.wall.run >= mover.tuning.wall_run_seconds - 1e-4f
                                                  : state.wall.run_up;
        if (spent || state.wall.wait > 0.0f || state.position.y > state.wall.met_at) return false;
    } else {
        state.wall = {.first_met_at = first_met_at};
    }
    state.wall.normal = normal;
    state.wall.met_at = state.position.y;
    state.wall.missing = 0.0f;
    state.wall.run_up = state.wall.run_up || mode == Mode::wall_run_up;
    state.air_jumps_used = 0;
    state.coyote_left = 0.0f;
    mover.enter(mode);
    return true;
}

bool try_wall_run(const Mover& mover, std::optional<glm::vec3> normal) {
    if (!normal || glm::dot(glm::normalize(mover.command.wish), out_of(*normal)) > 0.4f) return false;
    if (!take_wall(mover, *normal, Mode::wall_run)) return false;
    // The view chooses the way, so a run never starts backward. Speed that went that way is all kept.
    MoveState& state = mover.state;
    const glm::vec3 way = along_wall(*normal, mover.command.facing);
    const float speed =
        std::max(glm::dot(state.velocity, way) > 0.0f ? mover.speed() : 0.0f, mover.tuning.wall_run_speed);
    state.velocity = way * speed + up * std::max(state.velocity.y, 0.0f);
    return true;
}

// Follows the wall round curves and over seams. Returns false once it is gone.
bool keep_to_wall(const Mover& mover) {
    MoveState& state = mover.state;
    const glm::vec3 inward = -out_of(state.wall.normal);
    for (const glm::vec3 direction :
         {inward, side_probe(mover, std::copysign(1.0f, glm::dot(inward, mover.right())))}) {
        const std::optional<glm::vec3> normal = feel_for_wall(mover, direction);
        if (!normal || glm::dot(*normal, state.wall.normal) < gentle_curve) continue;
        state.wall.normal = *normal;
        state.wall.missing = 0.0f;
        state.position =
            mover.body().approach(state.position, -out_of(*normal) * (sticking_speed * mover.seconds));
        return true;
    }
    state.wall.missing += mover.seconds;
    return state.wall.missing < seam_seconds;
}

void drop_off_wall(const Mover& mover, float push) {
    mover.state.velocity += out_of(mover.state.wall.normal) * push;
    mover.state.wall.wait = push > 0.0f ? mover.tuning.wall_wait_seconds : 0.0f;
    mover.enter(Mode::air);
}

}  // namespace

void try_walls(const Mover& mover) {
    if (mover.state.crouched) return;
    const std::optional<glm::vec3> ahead = feel_for_wall(mover, mover.command.facing);
    const float head_on = std::cos(radians(mover.tuning.run_up_angle)) - 1e-4f;
    if (ahead && glm::dot(-out_of(*ahead), mover.command.facing) >= head_on) {
        take_wall(mover, *ahead, Mode::wall_run_up);
    } else if (!try_wall_run(mover, ahead) &&
               !try_wall_run(mover, feel_for_wall(mover, side_probe(mover, -1.0f)))) {
        try_wall_run(mover, feel_for_wall(mover, side_probe(mover, 1.0f)));
    }
}

void step_wall_run(const Mover& mover) {
    MoveState& state = mover.state;
    const MoveTuning& tuning = mover.tuning;
    const bool timed_out = state.wall.run >= tuning.wall_run_seconds - 1e-4f;
    if (timed_out || mover.command.crouch || !mover.forward_held() || !keep_to_wall(mover)) {
        drop_off_wall(mover, timed_out ? 1.5f : 0.0f);
        return step_air(mover);
    }
    state.wall.run += mover.seconds;

    // A jump into the run rises as high as it would have. After that the wall all but holds the body up.
    const float rise = state.velocity.y > 0.0f
                           ? std::max(state.velocity.y - tuning.gravity * mover.seconds, 0.0f)
                           : state.velocity.y - tuning.wall_run_gravity * mover.seconds;
    const glm::vec3 run = along_wall(state.wall.normal, state.velocity) * mover.speed();
    const glm::vec3 upward = up_the_wall(state.wall.normal);
    const glm::vec3 motion = (run + upward * (0.5f * (rise + state.velocity.y) / upward.y)) * mover.seconds;
    const Travel travel = mover.body().fly(state.position, motion);
    const float progress = glm::length(horizontal(travel.feet - state.position));
    state.position = travel.feet;
    state.velocity = run + up * (travel.obstacles.clip(up * rise).y);
    mover.count_stride(progress, tuning.stride);
    if (travel.footing) {
        land(mover, travel);
    } else if (glm::length(travel.obstacles.clip(run)) < gentle_curve * glm::length(run)) {
        state.velocity = travel.obstacles.clip(state.velocity);
        state.wall.run = tuning.wall_run_seconds;
        drop_off_wall(mover, 0.0f);
    }
}

void step_wall_run_up(const Mover& mover) {
    constexpr float slowing = 14.0f;  // m/s^2 toward the top, so that the run does not end with a jolt
    MoveState& state = mover.state;
    const MoveTuning& tuning = mover.tuning;
    if (mover.forward_held() && try_mantle(mover, -out_of(state.wall.normal), tuning.mantle_height))
        return step_mantle(mover);
    const float left = state.began_at + tuning.run_up_height - state.position.y;
    if (left < 1e-3f || !mover.forward_held() || !keep_to_wall(mover)) {
        state.velocity = up * std::min(state.velocity.y, left < 1e-3f ? 1.0f : tuning.jump_speed);
        drop_off_wall(mover, left < 1e-3f ? 0.4f * tuning.wall_jump_push : 0.0f);
        return step_air(mover);
    }
    const float speed = std::min(tuning.run_up_speed, 2.0f + std::sqrt(2.0f * slowing * left));
    const glm::vec3 upward = up_the_wall(state.wall.normal);
    const float rise = std::min(speed * mover.seconds, left);
    const Travel travel = mover.body().fly(state.position, upward * (rise / upward.y));
    const float risen = travel.feet.y - state.position.y;
    state.position = travel.feet;
    state.velocity = up * speed;
    mover.count_stride(risen, 0.5f * tuning.stride);
    if (risen < 0.25f * rise) {
        state.velocity = glm::vec3(0.0f);
        drop_off_wall(mover, 0.0f);
    }
}

}  // namespace swathe::movement
