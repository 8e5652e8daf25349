#include "game/weapons/hand_blade.hpp"

#include <utility>

#include "core/time.hpp"
#include "game/enemies/horde.hpp"
#include "game/vr/slips.hpp"
#include "physics/world.hpp"

namespace swathe::game {
namespace {

constexpr std::size_t most_owed = 12;  // ticks

// Tracking that slips moves the head faster than a neck can.
bool has_jumped(const Tracking& from, const Tracking& to) {
    return to.resumed || from.left_handed != to.left_handed ||
           glm::distance(from.head.position, to.head.position) > head_slip_for_the_blade ||
           glm::dot(from.head.forward(), to.head.forward()) < std::cos(radians(neck_slip_for_the_blade));
}

// Away from the body, and nearer to level than to upright.
bool is_held_out(const Tracking& tracking, float length) {
    const Transform& hand = tracking.blade.pose;
    return std::abs(pitch_of(hand.forward())) <= 50.0f &&
           glm::length(horizontal(hand.position + hand.forward() * length - tracking.head.position)) >=
               0.75f * length;
}

}  // namespace

HandBlade::HandBlade(const Tuning& tuning) : tuning_(tuning) {
    owed_.reserve(most_owed);
}

// It goes with the body, but sweeps nothing as the stick turns the room or as the player is put somewhere
// else.
Slash HandBlade::slash_between(const Holder& last, const Holder& now) const {
    constexpr float longest_stride = 2.0f;  // m in a tick
    const glm::vec3 head = now.tracking.head.position;
    const glm::vec3 stride = now.room.apply(head) - last.room.apply(head);
    Slash slash{now.room * last.tracking.blade.pose, now.room * now.tracking.blade.pose,
                tuning_.vr.blade_length};
    if (glm::length(stride) < longest_stride) slash.from.position -= stride;
    return slash;
}

void HandBlade::step(const Holder& holder, const Battlefield& battlefield) {
    const VrTuning& vr = tuning_.vr;
    const std::optional<Holder> before = std::exchange(last_, holder);
    const bool follows =
        before && before->free && holder.free && !has_jumped(before->tracking, holder.tracking);
    const Holder& last = follows ? *before : holder;
    Slash slash = slash_between(last, holder);
    battlefield.horde.face(holder.free ? std::optional(slash) : std::nullopt);
    if (holder.free) scrape(slash, battlefield);
    if (!follows) {
        stroke_.break_off();
        lane_start_.reset();
        return;
    }

    stroke_.follow(last.tracking.blade.pose, holder.tracking.blade.pose, vr);
    const bool was_in_a_lane = lane_start_.has_value();
    follow_dash(last, holder, slash);
    if (lane_start_ ? !was_in_a_lane : stroke_.set_out()) {
        swinging_ = false;
        owed_.clear();
    }
    if (!lane_start_ && stroke_.speed() <= vr.cut_speed) return;
    if (!lane_start_ && stroke_.length() < vr.shortest_stroke) {
        if (owed_.size() == most_owed) owed_.erase(owed_.begin());
        owed_.push_back(slash);
        return;
    }
    if (!std::exchange(swinging_, true)) begin_swing(slash, holder, battlefield.events);
    cut(slash, battlefield);
}

// The tick in which a dash ends is still a part of it.
void HandBlade::follow_dash(const Holder& last, const Holder& now, const Slash& slash) {
    const bool swung =
        stroke_.speed() > tuning_.vr.cut_speed && stroke_.length() >= tuning_.vr.shortest_stroke;
    if (!(now.dashing || last.dashing) || !(swung || is_held_out(now.tracking, slash.length))) {
        lane_start_.reset();
    } else if (!lane_start_) {
        lane_start_ = slash.from.position;
    }
}

void HandBlade::begin_swing(const Slash& slash, const Holder& holder, Events& events) {
    swings_ = swing_after(swings_);
    // The edge goes this way as it crosses the view, wherever in its arc it is now.
    const glm::quat head = (holder.room * holder.tracking.head).rotation;
    const glm::vec3 normal = glm::conjugate(head) * slash.flattened().plane.normal;
    events.emplace_back(BladeSwung{degrees(std::atan2(normal.x, -normal.y)), tuning_.blade.swing_seconds});
}

void HandBlade::cut(Slash slash, const Battlefield& battlefield) {
    const auto& [world, horde, events] = battlefield;
    slash.swing = swings_;
    slash.lane_start = lane_start_;
    Slash whole = slash;
    if (!owed_.empty()) whole.from = owed_.front().from;
    events.emplace_back(BladeSwept{whole.flattened()});
    for (Slash& earlier : owed_) {
        earlier.swing = swings_;
        horde.cut(earlier, world, events);
    }
    owed_.clear();
    horde.cut(slash, world, events);
}

// Where the blade is now, or failing that where it last was in a surface on its way there.
void HandBlade::scrape(const Slash& slash, const Battlefield& battlefield) {
    constexpr float between_looks = 0.25f;  // m
    constexpr float slowest = 0.3f;         // m/s, which is more than a hand's tremor
    const int looks = std::min(1 + static_cast<int>(slash.longest_way() / between_looks), 16);
    const bool was_in = std::exchange(scraping_, false);
    for (int look = looks; look > 0; --look) {
        const float share = static_cast<float>(look) / static_cast<float>(looks);
        const std::optional<physics::RayHit> hit = battlefield.world.cast(slash.blade(share));
        if (!hit) continue;
        scraping_ = true;
        const glm::vec3 velocity = slash.motion(share, hit->distance) / tick_seconds - hit->velocity;
        if (glm::length(velocity) > slowest)
            battlefield.events.emplace_back(BladeScraped{hit->point, hit->normal, velocity, !was_in});
        return;
    }
}

void HandBlade::hash(Hasher& hasher) const {
    if (!last_) return;
    stroke_.hash(hasher);
    hasher.add(static_cast<int>(swings_), static_cast<int>(swinging_), static_cast<int>(owed_.size()));
}

}  // namespace swathe::game
