#include "game/vr/room.hpp"

#include <utility>

#include "core/time.hpp"
#include "game/vr/head.hpp"
#include "game/vr/slips.hpp"
#include "movement/body.hpp"

namespace swathe::game {
namespace {

// The part of a rise on foot that no slope, moving block or mount accounts for.
float stair_in(const movement::MoveState& before, const movement::MoveState& after, glm::vec3 carried,
               const movement::Body& body, float seconds) {
    if (!before.on_the_ground() || !after.on_the_ground()) return 0.0f;
    const glm::vec3 own = after.position - before.position - carried - after.footing.velocity * seconds;
    if (own.y == 0.0f) return 0.0f;
    const std::optional<movement::SweepHit> floor = body.floor_under(after.position);
    const float slope = floor ? movement::Footing{floor->normal}.rise(own) : 0.0f;
    return own.y - std::clamp(slope, std::min(own.y, 0.0f), std::max(own.y, 0.0f));
}

// The highest above its feet that a body's head can be, up to `most`, and keep `margin` from what is coming.
float headroom(const Capsule& body, glm::vec3 coming, float margin, float most,
               const movement::TriangleSource& world) {
    const float neck = body.b.y - body.a.y + body.radius;
    if (most <= neck) return most;
    const std::optional<movement::SweepHit> wall = movement::sweep({body.b, body.b, margin}, coming, world);
    const Capsule path{body.b, body.b + coming * (wall ? wall->fraction : 1.0f), margin};
    const std::optional<movement::SweepHit> ceiling = movement::sweep(path, up * (most - neck), world);
    return ceiling ? glm::mix(neck, most, ceiling->fraction) : most;
}

float brow_margin(const Tuning& tuning) {
    return std::min(tuning.vr.fade_depth + 0.01f, tuning.movement.radius);
}

}  // namespace

void Room::put_head_over(glm::vec3 feet) {
    last_origin_ = origin_ = feet - look_rotation(yaw_) * horizontal(head_);
    last_head_ = head_;
    last_turn_ = lift_ = stoop_ = dark_seconds_ = 0.0f;
    sliding_back_ = cramped_ = false;
}

bool Room::track(glm::vec3 head, float yaw, bool resumed) {
    constexpr float smallest_snap = 10.0f;  // degrees in a tick, which frames show at once and not by degrees
    const bool jumped =
        !std::exchange(tracked_, true) || (!resumed && glm::distance(head, head_) > head_slip_for_the_room);
    const float turn = wrap_degrees(yaw - yaw_);
    last_turn_ = jumped || std::abs(turn) >= smallest_snap ? 0.0f : turn;
    origin_ += swing(head_, yaw);
    yaw_ = yaw;
    if (jumped) origin_ += look_rotation(yaw_) * horizontal(head_ - head);
    last_origin_ = origin_;
    last_head_ = jumped || resumed ? head : head_;
    head_ = head;
    return jumped;
}

void Room::follow(const movement::MoveState& before, movement::MoveState& body,
                  const movement::MoveCommand& move, const movement::TriangleSource& world, float seconds) {
    // The share of the longest lean beyond which nobody is only looking over.
    constexpr float stepping_off = 0.75f;
    origin_ += horizontal(body.position - before.position);
    const glm::vec3 lean = lean_from(body.position);
    const movement::Brinks brinks = glm::length(lean) > stepping_off * tuning_.vr.longest_lean
                                        ? movement::Brinks::cross
                                        : movement::Brinks::stop;
    body = movement::displace(body, lean, brinks, tuning_.movement, world);
    choose_stoop(body, move, before.crouched);
    ease_height(body, stair_in(before, body, move.carried, {tuning_.movement, world}, seconds), world,
                seconds);
    slide_back(body, world);
}

// It is chosen once for each crouch. If it followed the head, the world would bob with it.
void Room::choose_stoop(const movement::MoveState& body, const movement::MoveCommand& move,
                        bool was_crouched) {
    if (!body.crouched || (move.duck && !move.crouch)) {
        stoop_ = 0.0f;
    } else if (stoop_ == 0.0f && (move.crouch || !was_crouched)) {
        stoop_ = std::max(head_.y + brow_margin(tuning_) - tuning_.movement.crouch_height, 0.0f);
    }
}

void Room::ease_height(const movement::MoveState& body, float stair, const movement::TriangleSource& world,
                       float seconds) {
    constexpr float kept = 0.82f;       // share of the way that is left after a tick
    constexpr float arrived = 1e-4f;    // m
    constexpr float lowest_eye = 0.3f;  // m above the feet that the room ever sinks it to
    const movement::MoveTuning& moves = tuning_.movement;
    const float astray = std::clamp(lift_ - stair, -stoop_ - moves.step_height, moves.step_height) + stoop_;
    lift_ = (std::abs(astray) < arrived ? 0.0f : astray * kept) - stoop_;

    // The game's own moves never put the head in a ceiling: a late crouch hurries, and a tall player's jump
    // stops short. Someone who puts it there themselves is let down only once the room slides back.
    const float top = body.crouched ? moves.crouch_height : moves.height;
    const float margin = brow_margin(tuning_);
    const bool spared = std::exchange(cramped_, false) || sliding_back_ || !body.on_the_ground();
    const float lowest = spared ? std::min(-stoop_, top - margin - head_.y) : -stoop_;
    if (lift_ > lowest) {
        const Capsule capsule = movement::Body(moves, world, body.crouched).capsule(body.position);
        const float eye = head_.y + lift_;
        const float clear =
            headroom(capsule, horizontal(body.velocity) * (2.0f * seconds), margin, eye, world);
        lift_ = std::max(lift_ - (eye - clear), lowest);
        cramped_ = spared && clear < eye;
    }
    lift_ = std::min(lift_, top + tuning_.vr.longest_lean - head_.y);
    lift_ = std::max(lift_, std::min(lowest_eye - head_.y, 0.0f));
    origin_.y = body.position.y + lift_;
}

// Once begun, it goes on until the head is out of the wall. Most of that is unseen.
void Room::slide_back(const movement::MoveState& body, const movement::TriangleSource& world) {
    constexpr float speed = 1.5f;     // m/s
    constexpr float patience = 3.0f;  // s in the dark
    const glm::vec3 lean = lean_from(body.position);
    const float excess = glm::length(lean) - tuning_.vr.longest_lean;
    const float dark =
        darkness(world, movement::Body(tuning_.movement, world, body.crouched).capsule(body.position),
                 pose().apply(head_), tuning_.vr.fade_depth);
    dark_seconds_ = dark == 1.0f ? dark_seconds_ + tick_seconds : 0.0f;
    sliding_back_ = dark > 0.0f && (sliding_back_ || excess > 0.0f || dark_seconds_ > patience);
    const float step = std::max(excess, sliding_back_ ? speed * tick_seconds : 0.0f);
    origin_ -= move_toward(glm::vec3(0.0f), lean, step);
}

glm::vec3 Room::swing(glm::vec3 pivot, float yaw) const {
    return look_rotation(yaw_) * horizontal(pivot) - look_rotation(yaw) * horizontal(pivot);
}

glm::vec3 Room::lean_from(glm::vec3 feet) const {
    return horizontal(origin_ - feet + look_rotation(yaw_) * head_);
}

// A newer yaw turns about the point that the next tick will, and an older one about that which the last did.
Transform Room::pose(float lag, std::optional<float> yaw) const {
    const float shown = yaw.value_or(yaw_ - last_turn_ * lag);
    return {origin_ + (last_origin_ - origin_) * lag + swing(yaw ? head_ : last_head_, shown),
            look_rotation(shown)};
}

void Room::hash(Hasher& hasher) const {
    hasher.add(origin_, yaw_, head_, lift_, stoop_, dark_seconds_, static_cast<int>(sliding_back_),
               static_cast<int>(cramped_));
}

}  // namespace swathe::game
