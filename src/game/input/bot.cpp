#include "game/input/bot.hpp"

#include <utility>

#include "core/time.hpp"
#include "game/game.hpp"
#include "game/input/steering.hpp"

namespace swathe::game {
namespace {

// In VR it walks up to what it would cut, and keeps that at the blade's length.
glm::vec3 fencing_step(const Game& game, const Intent& intent, glm::vec3 going) {
    constexpr float walk = 0.4f;  // share of a run
    if (!intent.aim || intent.weapon != WeaponKind::blade) return 0.7f * going;
    const glm::vec3 offset = *intent.aim - game.player().eye().position;
    const float gap = glm::length(offset) - 0.8f * game.tuning().blade.reach;
    return gap > 0.0f ? going * std::min(0.25f * gap, gap > 8.0f ? 1.0f : walk)
                      : normalize_or(horizontal(offset), going) * (walk * std::max(gap, -1.0f));
}

bool is_worth_a_reload(const Game& game) {
    const Ammunition rounds = game.arsenal().rifle().ammunition();
    return 3 * rounds.loaded < 2 * rounds.capacity;
}

}  // namespace

Bot::Bot(std::uint64_t seed, Habit habit)
    : mind_(seed, habit), arms_(seed), phase_(Random(seed, "wobble").between(0.0f, 100.0f)) {
    route_.reserve(1024);
}

Command Bot::decide(const Game& game) {
    const auto now = static_cast<std::size_t>(game.ticks());
    const auto delay =
        static_cast<std::size_t>(std::lround(game.tuning().bot.reaction_seconds * ticks_per_second));
    intents_[(now + delay) % intents_.size()] = mind_.think(game);
    const Intent& intent = intents_[now % intents_.size()];

    if (std::optional<Command> climbing = giant_tactics_.decide(game, wobble(game))) {
        if (game.setup().vr) slash_the_giant(game, *climbing);
        return *climbing;
    }
    Command command{.yaw = game.player().yaw(), .pitch = game.player().pitch()};
    if (game.setup().vr) {
        use_both_hands(game, intent, command);
    } else {
        aim_and_fire(game, intent, command);
    }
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
    const glm::vec3 off = turn_to(sight, error, command.yaw, command.pitch);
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
        // A beam cuts on its way from one target to the next.
        command.held.set(Control::fire, intent.weapon == WeaponKind::raygun ? intent.attack : on_target);
        command.held.set(Control::reload, !intent.aim && is_worth_a_reload(game));
    }
}

// It turns by the stick, so its room faces wherever it does.
void Bot::use_both_hands(const Game& game, const Intent& intent, Command& command) {
    constexpr float turn_rate = 240.0f;    // degrees a second
    constexpr float wary = 9.0f;           // m at which it raises the blade
    constexpr float to_the_middle = 0.2f;  // s of a stroke
    const Player& player = game.player();
    const glm::vec3 eye = player.eye().position;
    const std::optional<glm::vec3> target =
        intent.aim ? std::optional(*intent.aim + intent.aim_velocity * game.tuning().bot.reaction_seconds)
                   : std::nullopt;
    if (target || length_squared(going_) > 0.0f) {
        const float off = wrap_degrees(yaw_of(target ? *target - eye : going_) - command.yaw);
        command.yaw += std::clamp(0.15f * off, -turn_rate * tick_seconds, turn_rate * tick_seconds);
    }

    const Transform into_the_room = player.room(0.0f, command.yaw).inverse();
    const bool slashing = intent.weapon == WeaponKind::blade;
    BotArms::Wish wish;
    if (target && (glm::distance(*target, eye) < wary || stunt_ == Stunt::dash)) {
        const glm::vec3 soon = *target + (intent.aim_velocity - player.motion().velocity) * to_the_middle;
        wish.cut = into_the_room.apply(*target);
        wish.strike = glm::distance(closest_on_segment(eye, *target, soon), eye) < game.tuning().blade.reach;
    }
    if (const std::optional<glm::vec3> mark = slashing ? intent.mark : target) {
        const glm::vec2 error = wobble(game);
        wish.shoot = look_rotation(error.x, error.y) * into_the_room.apply(*mark);
    }
    command.tracking = arms_.move(wish);

    const Transform& gun = command.tracking->gun.pose;
    const bool on_target =
        wish.shoot &&
        glm::distance(*wish.shoot, gun.position + gun.forward() * glm::distance(*wish.shoot, gun.position)) <
            1.0f;
    const WeaponKind wanted = slashing ? WeaponKind::rifle : intent.weapon;
    command.held.set(control_of(wanted), wanted != game.arsenal().in_hand());
    command.held.set(Control::alt, intent.blast && (game.arsenal().ray_gun().charge() < 1.0f || !on_target));
    command.held.set(Control::fire, !intent.blast && on_target && (slashing || intent.attack));
    command.held.set(Control::reload, !wish.shoot && is_worth_a_reload(game));
}

// The tactics ask for the blade and its trigger, as on a screen.
void Bot::slash_the_giant(const Game& game, Command& command) {
    const glm::vec3 sight = game.player().eye().position + giant_tactics_.sight();
    command.tracking = arms_.move({.cut = game.player().room(0.0f, command.yaw).inverse().apply(sight),
                                   .strike = command.held.has(Control::fire)});
    command.held.set(Control::blade, false);
    command.held.set(Control::fire, false);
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
    command.held.set(Control::sprint, !game.setup().vr);
    command.held.set(Control::dash, stunt_ == Stunt::dash && stunt_ticks_ == 0);
    command.held.set(Control::jump, ((stunt_ == Stunt::jump || slamming) && stunt_ticks_ == 0) ||
                                        (slamming && at_the_top && motion.air_jumps_used == 0));
    command.held.set(Control::crouch, (stunt_ == Stunt::slide && on_the_ground) ||
                                          (slamming && at_the_top && motion.air_jumps_used > 0));

    const glm::vec3 way = stunt_ == Stunt::dash ? dash_way_
                          : slamming            ? glm::vec3(0.0f)
                          : game.setup().vr     ? fencing_step(game, intent, going_)
                                                : going_;
    command.move = stick_for(way, command.yaw);
}

}  // namespace swathe::game
