#include "game/giant/tactics.hpp"

#include "core/time.hpp"
#include "forge/giant/frame.hpp"
#include "game/game.hpp"
#include "game/giant/giant.hpp"
#include "game/input/steering.hpp"

namespace swathe::game {
namespace {

// As the giant has it: x to its left and z ahead of it.
glm::vec3 seen_by(const Stance& giant, glm::vec3 point) {
    const glm::vec3 offset = point - giant.position;
    return {glm::dot(offset, giant.turn({1.0f, 0.0f, 0.0f})), offset.y, glm::dot(offset, giant.heading)};
}

// Slows as it arrives.
glm::vec3 steer_to(glm::vec3 spot, glm::vec3 feet) {
    return move_toward(glm::vec3(0.0f), 0.6f * horizontal(spot - feet), 1.0f);
}

glm::vec3 on_the_shoulders(const Giant& giant, float leftward) {
    return giant.hulls().place(forge::kin::chest,
                               forge::kin::giant_parts::deck_middle + glm::vec3(leftward, 0.0f, 0.0f));
}

mesh::Limb next_to_cut(const Giant& giant) {
    using enum mesh::Limb;
    for (const mesh::Limb limb : {left_arm, right_arm, left_leg}) {
        if (giant.joint(limb)) return limb;
    }
    return trunk;
}

}  // namespace

GiantTactics::Plan GiantTactics::approach(const Game& game) {
    constexpr float orbit = 9.0f;  // m, which clears its arms
    const Stance giant = game.horde().giant()->stance();
    const movement::MoveState& motion = game.player().motion();
    const glm::vec3 here = seen_by(giant, motion.position);
    const float distance = glm::length(horizontal(here));
    const bool airborne = motion.mode == movement::Mode::air;
    if (here.z < -1.2f && std::abs(here.x) < 0.8f - 0.3f * here.z && distance < 1.5f * orbit) {
        const glm::vec3 tail =
            game.horde().giant()->hulls().place(forge::kin::pelvis, forge::kin::giant_parts::tail_hold);
        const float gap = glm::length(horizontal(tail - motion.position));
        const bool level_with_it = motion.position.y > tail.y - 2.6f;
        return {.go = level_with_it
                          ? normalize_or(horizontal(tail + giant.heading - motion.position), giant.heading)
                          : steer_to(tail - giant.heading * 0.7f, motion.position),
                .look = giant.heading + 0.3f * up,
                .jump = airborne ? motion.velocity.y < 1.5f && !level_with_it : gap < 4.5f};
    }
    const float bearing = std::atan2(here.x, -here.z);
    const float next = bearing - std::clamp(bearing, -0.6f, 0.6f);
    const bool underneath = std::abs(here.x) < 1.5f && std::abs(here.z) < 3.0f;
    glm::vec3 spot = giant.place(underneath ? glm::vec3(0.0f, 0.0f, -orbit)
                                            : glm::vec3(std::sin(next), 0.0f, -std::cos(next)) * orbit);
    if (distance > 1.5f * orbit && game.level().navigation() != nullptr) {
        game.level().navigation()->route(motion.position, giant.position, route_);
        const auto corner = std::ranges::find_if(
            route_, [&](glm::vec3 point) { return glm::length(horizontal(point - motion.position)) > 0.7f; });
        if (corner != route_.end()) spot = *corner;
    }
    const glm::vec3 way = normalize_or(horizontal(spot - motion.position), giant.heading);
    const bool stuck = motion.mode == movement::Mode::ground && motion.seconds_in_mode > 0.5f &&
                       glm::length(motion.velocity) < 1.0f;
    return {.go = way, .look = way - horizontal(motion.position - giant.position) / orbit, .jump = stuck};
}

GiantTactics::Plan GiantTactics::ascend(const Game& game) {
    using enum mesh::Limb;
    const Giant& giant = *game.horde().giant();
    const movement::MoveState& motion = game.player().motion();
    const glm::vec3 eye = game.player().eye().position;
    const glm::vec3 ahead = giant.stance().heading;
    const mesh::Limb limb = next_to_cut(giant);
    const glm::vec3 saddle = giant.hulls().place(forge::kin::pelvis, forge::kin::giant_parts::saddle_middle);
    const glm::vec3 deck = on_the_shoulders(giant, limb == left_arm    ? 1.0f
                                                   : limb == right_arm ? -1.0f
                                                                       : 0.0f);

    const glm::vec3 stand = limb == left_leg ? saddle : deck;
    const bool arrived = motion.mode != movement::Mode::climb && motion.position.y > stand.y - 0.8f;
    if (arrived) {
        return {.go = steer_to(stand, motion.position),
                .look = giant.joint(limb).value_or(eye + ahead) - eye,
                .slash = giant.can_cut(limb, eye - up * game.tuning().blade.drop)};
    }
    // Up the middle of its back.
    const glm::vec3 across = glm::cross(up, ahead);
    const float astray = glm::dot(
        (motion.position.y > saddle.y + 1.0f ? on_the_shoulders(giant, 0.0f) : saddle) - motion.position,
        across);
    const bool slipped = motion.mode == movement::Mode::air && motion.velocity.y < -1.0f;
    return {.go = glm::normalize(ahead + across * std::clamp(1.5f * astray, -1.5f, 1.5f)),
            .look = ahead + 0.5f * up,
            .jump = slipped || (motion.mode == movement::Mode::ground && motion.seconds_in_mode > 0.6f)};
}

void GiantTactics::evade(const Game& game, Plan& plan) {
    using Act = Giant::Act;
    const Giant& giant = *game.horde().giant();
    const std::optional<Giant::Threat> threat = giant.threat();
    if (!threat) return;
    const movement::MoveState& motion = game.player().motion();
    const glm::vec3 away = horizontal(motion.position - threat->position);
    if (threat->act == Act::shake) {
        if (threat->seconds > 0.4f || motion.mode != movement::Mode::ground || !giant.rider().aboard())
            return;
        plan = {.look = plan.look, .crouch = true, .slash = plan.slash};
    } else if (threat->act == Act::left_swat || threat->act == Act::right_swat) {
        if (threat->seconds < 0.9f && giant.rider().aboard())
            plan.go = steer_to(on_the_shoulders(giant, threat->act == Act::left_swat ? 1.6f : -1.6f),
                               motion.position);
    } else if (!giant.rider().aboard() && glm::length(away) < threat->radius + 1.0f) {
        if (threat->act == Act::roar && threat->seconds < 0.9f) plan.go = normalize_or(away, plan.go);
        if (threat->act != Act::roar && threat->seconds < 0.4f && threat->seconds > 0.15f)
            plan.jump = plan.jump || motion.velocity.y <= 0.0f;
    }
}

std::optional<Command> GiantTactics::decide(const Game& game, glm::vec2 wobble) {
    const Giant* giant = game.horde().giant();
    if (giant == nullptr) return std::nullopt;
    const Player& player = game.player();
    const glm::vec3 here = seen_by(giant->stance(), player.position());
    Plan plan = giant->rider().aboard() && std::abs(here.x) < 3.8f ? ascend(game) : approach(game);
    // It would only be thrown off again.
    if (giant->lost_limbs() != 0 && (giant->act() == Giant::Act::reel || giant->act() == Giant::Act::enter) &&
        here.z < 0.0f)
        plan = {.look = plan.look};
    evade(game, plan);
    sight_ = plan.look;

    const glm::vec3 off = turn_to(plan.look, wobble, player.yaw(), player.pitch());
    const glm::vec3 turn = move_toward(glm::vec3(0.0f), off, game.tuning().bot.turn_rate * tick_seconds);
    Command command{.yaw = player.yaw() + turn.x, .pitch = player.pitch() + turn.y};
    command.move = stick_for(plan.go, command.yaw);
    jumped_ = plan.jump && !jumped_;
    command.held.set(Control::jump, jumped_);
    command.held.set(Control::crouch, plan.crouch);
    command.held.set(Control::sprint, !giant->rider().aboard());
    command.held.set(Control::blade, game.arsenal().in_hand() != WeaponKind::blade);
    command.held.set(Control::fire, plan.slash || game.horde().count_touching(player.position(), 3.5f) > 0);
    return command;
}

}  // namespace swathe::game
