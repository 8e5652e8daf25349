#include "game/giant/rider.hpp"

#include "movement/body.hpp"

namespace swathe::game {
namespace {

using movement::Mode;

constexpr float harmless_overlap = 0.01f;  // m

// The nearest place that is clear of the giant and can be reached through the level.
glm::vec3 squeeze_out(glm::vec3 feet, const movement::Body& body, const GiantHulls& hulls) {
    if (!hulls.overlaps(body.capsule(feet), harmless_overlap)) return feet;
    const glm::vec3 eased = body.fly(feet, movement::escape(body.capsule(feet), hulls)).feet;
    if (!hulls.overlaps(body.capsule(eased), harmless_overlap)) return eased;

    constexpr int bearings = 12;
    for (const float distance :
         {0.1f, 0.2f, 0.35f, 0.55f, 0.8f, 1.1f, 1.5f, 2.0f, 2.6f, 3.4f, 4.5f, 6.0f, 9.0f}) {
        for (const float pitch : {0.0f, 45.0f, -45.0f, 90.0f}) {
            for (int bearing = 0; bearing < (pitch == 90.0f ? 1 : bearings); ++bearing) {
                const glm::vec3 way =
                    look_direction(360.0f * static_cast<float>(bearing) / bearings, pitch) * distance;
                if (!hulls.overlaps(body.capsule(feet + way), 0.0f) && !body.cast(feet, way))
                    return feet + way;
            }
        }
    }
    return feet;
}

}  // namespace

void Rider::take_hold(const movement::MoveState& player, const GiantHulls& hulls, const Stance& stance,
                      float seconds) {
    constexpr float longest_leap = 1.6f;  // s
    const bool flying = player.mode == Mode::air || player.mode == Mode::slam ||
                        (player.mode == Mode::dash && !player.dash.grounded);
    const bool on_a_wall = player.mode == Mode::climb || player.mode == Mode::mantle ||
                           player.mode == Mode::wall_run || player.mode == Mode::wall_run_up;
    stance_before_ = stance;
    joint_.reset();
    leap_left_ = flying ? std::max(leap_left_ - seconds, 0.0f) : 0.0f;
    if (flying) return;

    const Capsule body = movement::Body(tuning_, hulls, player.crouched).capsule(player.position);
    const float arms = player.hanging ? 1.0f : 0.2f;  // m; tracked hands may hold at their full stretch
    const std::optional<GiantHulls::Touch> touch =
        on_a_wall ? hulls.nearest(body, player.mode == Mode::climb ? arms : tuning_.wall_probe_length)
                  : hulls.nearest({player.footing.point, player.footing.point + up * 0.01f, 0.01f}, 0.02f);
    if (!touch) return;
    joint_ = touch->joint;
    hold_ = touch->point;
    hold_in_bind_ = hulls.unplace(touch->joint, hold_);
    leap_left_ = longest_leap;
}

void Rider::let_go() {
    joint_.reset();
    leap_left_ = 0.0f;
}

glm::vec3 Rider::follow(const movement::MoveState& player, const GiantHulls& hulls, const Stance& stance,
                        const movement::TriangleSource& level) const {
    glm::vec3 carried{0.0f};
    if (joint_) {
        carried = hulls.place(*joint_, hold_in_bind_) - hold_;
    } else if (aboard()) {
        // A jump on its back comes down where it began.
        carried = stance.position - stance_before_.position;
    }
    const movement::Body body(tuning_, level, player.crouched);
    const glm::vec3 feet =
        carried == glm::vec3(0.0f) ? player.position : body.approach(player.position, carried);
    return squeeze_out(feet, body, hulls) - player.position;
}

}  // namespace swathe::game
