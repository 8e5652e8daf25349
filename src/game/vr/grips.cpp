#include "game/vr/grips.hpp"

#include <utility>

#include "core/time.hpp"
#include "game/vr/slips.hpp"
#include "movement/body.hpp"
#include "movement/contact.hpp"

namespace swathe::game {
namespace {

const Hand& hand_on(const Tracking& tracking, std::size_t side) {
    return side == 0 ? tracking.blade : tracking.gun;
}

void for_each_climbable(const movement::TriangleSource& world, glm::vec3 point, float within,
                        FunctionRef<void(const Triangle&)> visit) {
    world.for_each_surface(Bounds{point, point}.grown(within), [&](const movement::Surface& surface) {
        if (surface.kind == movement::SurfaceKind::climbable && surface.triangle.normal() != glm::vec3(0.0f))
            visit(surface.triangle);
    });
}

// A world does not name its triangles, so one is known again by its corners having moved least.
std::optional<Triangle> find_again(const Triangle& face, glm::vec3 point,
                                   const movement::TriangleSource& world) {
    constexpr float furthest = 1.0f;  // m in a tick
    std::optional<Triangle> found;
    float least = 3.0f * square(furthest);
    for_each_climbable(world, point, furthest, [&](const Triangle& other) {
        const float moved = length_squared(other.a - face.a) + length_squared(other.b - face.b) +
                            length_squared(other.c - face.c);
        if (moved >= least) return;
        least = moved;
        found = other;
    });
    return found;
}

glm::vec2 place_on(const Triangle& face, glm::vec3 point) {
    const glm::vec3 area = glm::cross(face.b - face.a, face.c - face.a);
    return glm::vec2(glm::dot(glm::cross(point - face.a, face.c - face.a), area),
                     glm::dot(glm::cross(face.b - face.a, point - face.a), area)) /
           length_squared(area);
}

// A hand may be on the top or the side of what is climbed, whose own normal does not point to the climber.
glm::vec3 outward_of(const Triangle& face, glm::vec3 point, glm::vec3 feet) {
    const glm::vec3 toward = normalize_or(horizontal(feet - point), look_direction(0.0f));
    const float agreement = glm::dot(face.normal(), toward);
    return std::abs(agreement) > 0.5f ? face.normal() * std::copysign(1.0f, agreement) : toward;
}

}  // namespace

void Grips::reach(const Climber& climber, movement::MoveCommand& move, Events& events) {
    constexpr float newest_share = 0.4f;  // of the pace, so that one tick's noise throws nobody
    for (const std::size_t side : {0, 1}) {
        if (fists_[side].hold) keep_hold(side, climber, events);
        take_hold(side, climber, events);
    }
    const std::size_t other = 1 - leader_;
    if (fists_[other].hold && (!fists_[leader_].hold || (!hand_on(climber.now, leader_).tracked &&
                                                         hand_on(climber.now, other).tracked)))
        lead_with(other);

    const Fist& leader = fists_[leader_];
    if (!leader.hold) {
        move.fling =
            move_toward(glm::vec3(0.0f), std::exchange(pace_, glm::vec3(0.0f)), tuning_.vr.fastest_fling);
        return;
    }
    owed_ += leader.pull;
    pace_ = glm::mix(pace_, leader.pull / tick_seconds, newest_share);
    const glm::vec3 point = leader.hold->point();
    move.grip = {point, outward_of(leader.hold->face, point, climber.body.position), owed_};
}

void Grips::keep_hold(std::size_t side, const Climber& climber, Events& events) {
    constexpr float longest_unseen = 1.5f;  // s
    Fist& fist = fists_[side];
    const Hand& hand = hand_on(climber.now, side);
    const Hand& before = hand_on(climber.before, side);
    const glm::vec3 point = fist.hold->point();
    const std::optional<Triangle> face = find_again(fist.hold->face, point, climber.world);
    fist.unseen = hand.tracked || hand.gripping ? 0.0f : fist.unseen + tick_seconds;
    const float stretch =
        hand.tracked ? glm::distance(climber.room.apply(hand.pose.position), point) : glm::length(owed_);
    if (!face || (hand.tracked && !hand.gripping) || fist.unseen > longest_unseen ||
        stretch > tuning_.vr.grip_reach + tuning_.vr.longest_lean)
        return release(side, events);

    fist.hold->face = *face;
    const glm::vec3 stroke = hand.pose.position - before.pose.position;
    const bool seen = hand.tracked && before.tracked && glm::length(stroke) <= hand_slip_for_a_hold;
    fist.pull = fist.hold->point() - point - (seen ? climber.room.rotation * stroke : glm::vec3(0.0f));
    if (!seen && side == leader_) pace_ = glm::vec3(0.0f);
}

void Grips::take_hold(std::size_t side, const Climber& climber, Events& events) {
    constexpr float early = 0.15f;  // s by which a fist may close before it arrives
    Fist& fist = fists_[side];
    const Hand& hand = hand_on(climber.now, side);
    if (!hand.tracked) return;
    const bool was_closed = std::exchange(fist.closed, hand.gripping);
    fist.eager = !fist.closed || fist.hold ? 0.0f
                 : was_closed              ? std::max(fist.eager - tick_seconds, 0.0f)
                                           : early;
    if (fist.eager == 0.0f || climber.body.mode == movement::Mode::mantle || climber.body.wall.wait > 0.0f)
        return;
    fist.hold = find_hold(climber, climber.room.apply(hand.pose.position));
    if (!fist.hold) return;
    fist.eager = fist.unseen = 0.0f;
    fist.pull = glm::vec3(0.0f);
    lead_with(side);
    events.emplace_back(HoldChanged{fist.hold->point(), side == 0, true});
}

// Nothing stops a real hand at a wall, so one that has gone in counts as being where it entered.
std::optional<Grips::Hold> Grips::find_hold(const Climber& climber, glm::vec3 fist) const {
    const movement::Body body(tuning_.movement, climber.world, climber.body.crouched);
    if (const auto wall = body.probe(ray_between(body.capsule(climber.body.position).b, fist)))
        fist = wall->point;
    std::optional<Hold> nearest;
    float least = tuning_.vr.grip_reach;
    for_each_climbable(climber.world, fist, least, [&](const Triangle& face) {
        const movement::Contact contact = movement::nearest_contact({fist, fist}, face);
        if (contact.gap > least) return;
        least = contact.gap;
        nearest = Hold{face, place_on(face, contact.point)};
    });
    return nearest;
}

void Grips::follow(const movement::MoveState& before, const movement::MoveState& after, Events& events) {
    if (!after.hanging) return let_go(events);
    owed_ -= after.position - before.position;
}

void Grips::let_go(Events& events) {
    for (const std::size_t side : {0, 1}) {
        if (fists_[side].hold) release(side, events);
    }
    owed_ = pace_ = glm::vec3(0.0f);
}

void Grips::release(std::size_t side, Events& events) {
    events.emplace_back(HoldChanged{fists_[side].hold->point(), side == 0, false});
    fists_[side].hold.reset();
}

void Grips::lead_with(std::size_t side) {
    leader_ = side;
    owed_ = glm::vec3(0.0f);
}

void Grips::hash(Hasher& hasher) const {
    hasher.add(static_cast<int>(leader_), owed_, pace_);
    for (const Fist& fist : fists_) {
        hasher.add(static_cast<int>(fist.closed), fist.eager, fist.unseen);
        if (fist.hold) hasher.add(fist.hold->point());
    }
}

}  // namespace swathe::game
