#include "game/input/bot.hpp"

#include "core/time.hpp"
#include "game/game.hpp"

namespace swathe::game {

Bot::Bot(std::uint64_t seed, Habit habit)
    : mind_(seed, habit), phase_(Random(seed, "wobble").between(0.0f, 100.0f)) {
    route_.reserve(1024);
}

Command Bot::decide(const Game& game) {
    const auto now = static_cast<std::size_t>(game.ticks());
    const auto delay =
        static_cast<std::size_t>(std::lround(game.tuning().bot.reaction_seconds * ticks_per_second));
    intents_[(now + delay) % intents_.size()] = mind_.think(game);
    const Intent& intent = intents_[now % intents_.size()];

    if (const std::optional<Command> climbing = giant_tactics_.decide(game, wobble(game))) return *climbing;
    Command command{.yaw = game.player().yaw(), .pitch = game.player().pitch()};
    aim_and_fire(game, intent, command);
    follow_route(game, intent);
    move(game, intent, command);
    return command;
}

// Two waves on each axis, whose sum never repeats and has a root mean square of 1.
glm::vec2 Bot::wobble(const Game& game) const {
    const float time = phase_ + static_cast<float>(game.ticks()) * tick_seconds;
    const glm::vec2 waves{std::sin(2.3f * time) + std::sin(5.9f * time),
                          std::sin(3.1f * time) + std::sin(4.7f * time)};
    return waves * (game.tuning().bot.aim_error / std::numbers::sqrt2_v<float>);
}

void Bot::aim_and_fire(const Game& game, const Intent& intent, Command& command) const {
    const BotTuning& tuning = game.tuning().bot;
    const glm::vec3 onward = length_squared(going_) > 0.0f ? going_ : look_direction(command.yaw);
    // It leads a target by what it last saw of its motion.
    const glm::vec3 sight = intent.aim ? *intent.aim + intent.aim_velocity * tuning.reaction_seconds -
                                             game.player().eye().position
                                       : onward;
    const glm::vec2 error = intent.aim ? wobble(game) : glm::vec2(0.0f);
    const glm::vec3 off{wrap_degrees(yaw_of(sight) + error.x - command.yaw),
                        pitch_of(sight) + error.y - command.pitch, 0.0f};
    const glm::vec3 turn =
        move_toward(glm::vec3(0.0f), off, tuning.turn_rate * (intent.aim ? 1.0f : 0.3f) * tick_seconds);
    command.yaw += turn.x;
    command.pitch += turn.y;

    command.held.set(control_of(intent.weapon), intent.weapon != game.arsenal().in_hand());
    const bool on_target =
        intent.attack && glm::distance(turn, off) < degrees(std::atan2(1.0f, glm::length(sight)));
    if (intent.weapon == WeaponKind::blade) {
        command.held.set(Control::fire, intent.attack || stunt_ == Stunt::dash);
        command.blade_angle = game.ticks() / 24 % 2 == 0 ? -10.0f : 190.0f;
    } else if (intent.blast) {
        command.held.set(Control::alt, game.arsenal().ray_gun().charge() < 1.0f || !on_target);
    } else {
        const Ammunition rounds = game.arsenal().rifle().ammunition();
        // A beam cuts on its way from one target to the next.
        command.held.set(Control::fire, intent.weapon == WeaponKind::raygun ? intent.attack : on_target);
        command.held.set(Control::reload, !intent.aim && 3 * rounds.loaded < 2 * rounds.capacity);
    }
}

void Bot::follow_route(const Game& game, const Intent& intent) {
    constexpr int ticks_per_route = 30;  // a jump or a blow may have taken it off the last
    const glm::vec3 feet = game.player().position();
    if (std::exchange(goal_, intent.goal) != intent.goal || game.ticks() % ticks_per_route == 0) {
        route_.clear();
        next_corner_ = 1;
        if (goal_ && game.level().navigation() != nullptr)
            game.level().navigation()->route(feet, *goal_, route_);
    }
    while (next_corner_ < route_.size() && glm::length(horizontal(route_[next_corner_] - feet)) < 0.5f)
        ++next_corner_;
    going_ = next_corner_ < route_.size() ? glm::normalize(horizontal(route_[next_corner_] - feet))
                                          : glm::vec3(0.0f);
}

void Bot::move(const Game& game, const Intent& intent, Command& command) {
    constexpr std::array ticks_of{0, 2, 36, 12, 90};  // each Stunt
    const movement::MoveState& motion = game.player().motion();
    if (++stunt_ticks_ >= ticks_of[static_cast<std::size_t>(stunt_)]) stunt_ = Stunt::none;
    if (intent.stunt != Stunt::none &&
        (stunt_ == Stunt::none || (intent.stunt == Stunt::dash && stunt_ != Stunt::dash))) {
        stunt_ = intent.stunt;
        dash_way_ = intent.dash_way;
        stunt_ticks_ = 0;
    }
    const bool on_the_ground = motion.mode == movement::Mode::ground || motion.mode == movement::Mode::slide;
    const bool at_the_top = motion.mode == movement::Mode::air && motion.velocity.y < 2.0f;
    const bool slamming = stunt_ == Stunt::slam;
    command.held.set(Control::sprint);
    command.held.set(Control::dash, stunt_ == Stunt::dash && stunt_ticks_ == 0);
    command.held.set(Control::jump, ((stunt_ == Stunt::jump || slamming) && stunt_ticks_ == 0) ||
                                        (slamming && at_the_top && motion.air_jumps_used == 0));
    command.held.set(Control::crouch, (stunt_ == Stunt::slide && on_the_ground) ||
                                          (slamming && at_the_top && motion.air_jumps_used > 0));

    const glm::vec3 way = stunt_ == Stunt::dash ? dash_way_ : slamming ? glm::vec3(0.0f) : going_;
    const glm::vec3 forward = look_direction(command.yaw);
    command.move = {glm::dot(way, glm::cross(forward, up)), glm::dot(way, forward)};
}

}  // namespace swathe::game
