#include "app/vr/body.hpp"

#include <utility>

#include "app/vr/controllers.hpp"
#include "game/vr/head.hpp"

namespace swathe::app {

Transform Body::origin() const {
    const float standing = game::Tracking().head.position.y;
    constexpr float short_of_standing = 1.25f;  // m; a child, or someone in a chair
    const bool unmeasured = settings_.eye_height == 0.0f;
    const bool from_the_head =
        settings_.seated || !readings_.has_a_floor || (unmeasured && centre_.position.y < short_of_standing);
    const float own = from_the_head ? centre_.position.y : unmeasured ? standing : settings_.eye_height;
    return Transform{centred_at_} *
           Transform{horizontal(centre_.position) + up * (own - standing), centre_.rotation}.inverse();
}

std::optional<float> Body::eye_height() const {
    return readings_.has_a_floor && readings_.head ? std::optional(readings_.head->position.y) : std::nullopt;
}

void Body::recentre() {
    wants_centring_ = true;
    read(readings_);
}

void Body::centre_on(const Transform& head) {
    centred_at_ = horizontal(newest_.head.position);
    centre_ = {head.position, look_rotation(game::heading_of(head))};
    wants_centring_ = false;
    just_recentred_ = true;
}

// One that is lost keeps its place beside the head.
void Body::read_hand(game::Hand& hand, const std::optional<Transform>& pose, float squeeze,
                     glm::vec3 walked) const {
    hand.tracked = pose.has_value();
    hand.pose = pose ? origin() * *pose : Transform{hand.pose.position + walked, hand.pose.rotation};
    hand.gripping = is_pulled(squeeze, hand.gripping);
}

void Body::read(const xr::Readings& readings) {
    constexpr double stall = 0.5;  // s
    last_ = newest_;
    just_recentred_ = false;
    const bool stalled = readings.time - readings_.time > stall;
    readings_ = readings;
    wants_centring_ |= readings.recentred || std::exchange(was_seated_, settings_.seated) != settings_.seated;
    if (readings.head) {
        if (wants_centring_) centre_on(*readings.head);
        newest_.head = origin() * *readings.head;
        head_seen_at_ = readings.time;
    }

    const xr::Controller& main = readings.controllers[index_of(settings_.main_hand)];
    const xr::Controller& other = readings.controllers[1 - index_of(settings_.main_hand)];
    std::optional<Transform> blade = main.grip;
    if (blade) blade->rotation *= look_rotation(0.0f, -settings_.blade_tilt);
    // The grip's pose knows where the fist is, and the aim's which way a pistol in it would point.
    std::optional<Transform> gun;
    if (other.grip && other.aim) gun = Transform{other.grip->position, other.aim->rotation};
    const glm::vec3 walked = newest_.head.position - last_.head.position;
    read_hand(newest_.blade, blade, main.squeeze, walked);
    read_hand(newest_.gun, gun, other.squeeze, walked);
    newest_.left_handed = settings_.main_hand == view::Side::left;

    if (stalled || just_recentred_ || newest_.left_handed != last_.left_handed) {
        last_ = newest_;
        interrupt();
    }
}

game::Tracking Body::sample(float share) {
    game::Tracking tracking = mix(last_, newest_, share);
    tracking.resumed = std::exchange(interrupted_, false);
    if (tracking.resumed) tracking.blade.tracked = tracking.gun.tracked = false;
    return tracking;
}

}  // namespace swathe::app
