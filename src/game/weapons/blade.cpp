#include "game/weapons/blade.hpp"

#include <utility>

#include "game/enemies/horde.hpp"

namespace swathe::game {
namespace {

constexpr glm::vec3 dead_ahead{0.0f, 0.0f, -1.0f};

glm::vec3 across_the_view(float angle) {
    return {std::cos(radians(angle)), std::sin(radians(angle)), 0.0f};
}

}  // namespace

glm::vec3 Swing::direction(float progress) const {
    const float turn = radians(arc * (progress - 0.5f));
    return dead_ahead * std::cos(turn) + across_the_view(angle) * std::sin(turn);
}

glm::vec3 Swing::normal() const {
    return glm::cross(dead_ahead, across_the_view(angle));
}

void Blade::focus(bool focused, Events& events) {
    if (std::exchange(focused_, focused) != focused) events.emplace_back(FocusChanged{focused});
}

void Blade::put_away(Events& events) {
    focus(false, events);
    progress_.reset();
    dash_start_.reset();
    last_aim_.reset();
    rest_ = 0.0f;
    trigger_ = wanted_ = focus_wanted_ = false;
}

// The edge goes the way that the player moves and looks. Left alone, it comes back from where it ended.
float Blade::natural_angle(const Wielder& wielder) const {
    constexpr float brisk_move = 6.0f;    // m/s
    constexpr float brisk_turn = 120.0f;  // degrees a second
    constexpr float slant = 0.15f;        // downward, for each unit across
    const float backhand = ended_on_the_right_ ? -1.0f : 1.0f;
    if (wielder.dashing) return backhand > 0.0f ? 0.0f : 180.0f;
    const glm::vec3 move = glm::conjugate(wielder.aim.rotation) * horizontal(wielder.velocity) / brisk_move;
    const float charging = saturate(-move.z);
    const glm::vec2 pull = glm::vec2(move.x, wielder.velocity.y / brisk_move) + wielder.turn / brisk_turn;
    const glm::vec2 way =
        glm::vec2(backhand, -slant - 0.4f * charging) * saturate(1.0f - glm::length(pull)) + pull;
    return degrees(std::atan2(way.y, way.x));
}

void Blade::follow_dash(const Wielder& wielder) {
    if (!wielder.dashing) {
        dash_start_.reset();
    } else if (!dash_start_) {
        dash_start_ = last_aim_.value_or(wielder.aim.position);
    }
    last_aim_ = wielder.aim.position;
}

Sweep Blade::sweep(const Wielder& wielder, float from, float to) const {
    const Transform& aim = wielder.aim;
    Sweep result{.plane = {aim.apply(swing_.pivot()), aim.rotation * swing_.normal()},
                 .from = aim.rotation * swing_.direction(from),
                 .to = aim.rotation * swing_.direction(to),
                 .reach = tuning_.reach,
                 .swing = swings_};
    if (!dash_start_) return result;
    // A lane lies along the dash and across the ground, wherever the player looks.
    const glm::vec3 way = normalize_or(aim.position - *dash_start_, glm::vec3(0.0f));
    result.plane = {aim.position - up * tuning_.drop, normalize_or(up - way * way.y, up)};
    result.lane_start = *dash_start_ - up * tuning_.drop;
    return result;
}

void Blade::step(const Wielder& wielder, const Battlefield& battlefield, float seconds) {
    constexpr float rounding = 1e-4f;
    // The fan reaches back a little, so that nothing slips through it by running against the swing.
    constexpr float overlap = 0.12f;
    focus(focus_wanted_, battlefield.events);
    follow_dash(wielder);
    // A dash-slash lasts to the end of its lane.
    if (progress_ && *progress_ >= 1.0f - rounding && !wielder.dashing) {
        progress_.reset();
        rest_ = tuning_.rest_seconds;
        ended_on_the_right_ = swing_.direction(1.0f).x > 0.0f;
    }
    if (!progress_) {
        const float unasked = focused_ && swing_.arc > 0.0f ? swing_.angle : natural_angle(wielder);
        swing_ = {wrap_degrees(wielder.blade_angle.value_or(unasked)), tuning_.arc,
                  focused_ ? 0.0f : tuning_.drop};
        const bool rested = rest_ <= rounding;
        rest_ -= rested ? rest_ : seconds;
        if (!rested || !(trigger_ || wanted_)) return;
        wanted_ = false;
        progress_ = 0.0f;
        swings_ = swing_after(swings_);
        battlefield.events.emplace_back(BladeSwung{swing_.angle, tuning_.swing_seconds});
    }
    const float from = std::max(*progress_ - overlap, 0.0f);
    progress_ = std::min(*progress_ + seconds / tuning_.swing_seconds, 1.0f);
    const Sweep swept = sweep(wielder, from, *progress_);
    battlefield.events.emplace_back(BladeSwept{swept});
    battlefield.horde.cut(swept, battlefield.world, battlefield.events);
}

void Blade::hash(Hasher& hasher) const {
    hasher.add(swing_.angle, progress_.value_or(-1.0f), rest_, static_cast<int>(swings_),
               static_cast<int>(focused_));
}

}  // namespace swathe::game
