#include "view/sword_arm.hpp"

#include "core/time.hpp"
#include "forge/shape/solid.hpp"
#include "view/held.hpp"

namespace swathe::view {
namespace {

constexpr glm::vec3 ahead_of_the_eye{0.0f, 0.0f, -1.0f};
constexpr float follow_through_seconds = 0.09f;

// The way across the view that the edge travels.
glm::vec3 way_of(const game::Swing& swing) {
    return glm::cross(swing.normal(), ahead_of_the_eye);
}

// From the line of the cut to the fist: below it or, if it is steep, to its right.
glm::vec3 fist_side(const game::Swing& swing) {
    const glm::vec3 normal = swing.normal();
    const float side = glm::dot(normal, {0.5f, -1.0f, 0.0f}) < 0.0f ? -1.0f : 1.0f;
    return normal * (side * glm::mix(0.22f, 0.24f, std::abs(normal.y)));
}

// Drawn back beside the line of the cut, and parallel to it on the screen.
Transform cocked_hilt(const game::Swing& swing) {
    const glm::vec3 way = way_of(swing);
    const glm::vec3 fist =
        fist_side(swing) + 0.9f * ahead_of_the_eye + way * (0.12f + 0.1f * way.x - 0.1f * way.y);
    const glm::vec3 along = 0.75f * glm::normalize(fist) - 0.85f * way;
    return forge::frame_along(fist, fist + along, glm::normalize(fist_side(swing)) - 0.5f * ahead_of_the_eye);
}

}  // namespace

Transform hilt_in(const game::Swing& swing, float progress, float field_of_view) {
    constexpr float aimed_at = 1.9f;  // m along the real blade
    constexpr float lead = 0.3f;  // of the swing, by which the fist is ahead of the point: it shows the flat
    const glm::vec3 along = swing.direction(progress);
    const glm::vec3 arm = swing.direction(0.8f * progress + lead) * glm::vec3(0.4f, 0.27f, 0.2f);
    const glm::vec3 fist =
        fist_side(swing) + 0.66f * ahead_of_the_eye + arm - up * (0.1f * std::abs(way_of(swing).y));
    const glm::vec3 target =
        (swing.pivot() + along * aimed_at) / apparent_stretch(field_of_view) + 0.15f * ahead_of_the_eye;
    return forge::frame_along(fist, target, glm::cross(along, swing.normal()));
}

SwordArm::Phase SwordArm::next_phase(const game::Blade& blade) const {
    if (blade.progress()) return Phase::swinging;
    if (phase_ == Phase::swinging ||
        (phase_ == Phase::following_through && seconds_ < follow_through_seconds))
        return Phase::following_through;
    return blade.focused() ? Phase::cocked : Phase::resting;
}

void SwordArm::reset(const Transform& resting) {
    *this = {};
    seconds_ = 1.0f;
    hilt_ = last_hilt_ = resting;
}

void SwordArm::follow(const game::Blade& blade, const Transform& resting, const Lens& lens) {
    const Phase phase = next_phase(blade);
    // With no rest between swings, only the angle tells of a new one.
    const bool goes_on = phase == phase_ && (phase != Phase::swinging || blade.swing().angle == swing_.angle);
    seconds_ = (goes_on ? seconds_ : 0.0f) + tick_seconds;
    phase_ = phase;
    if (phase != Phase::following_through) swing_ = blade.swing();
    game::Swing seen = swing_;
    seen.angle -= lens.roll;

    Transform wanted = resting;
    float grip = 1.0f;  // the share of the way there that is covered in this tick
    switch (phase) {
        case Phase::resting: grip = seconds_ < 0.5f ? std::min(0.08f + 1.9f * seconds_, 1.0f) : 1.0f; break;
        case Phase::cocked:
            wanted = cocked_hilt(seen);
            grip = std::min(0.15f + 3.0f * seconds_, 0.5f);
            break;
        case Phase::swinging:
            wanted = hilt_in(seen, *blade.progress(), lens.field_of_view);
            grip = std::min(0.2f + 12.0f * seconds_, 1.0f);
            break;
        case Phase::following_through:
            wanted = hilt_in(seen, 1.1f - 0.1f * std::exp(-35.0f * seconds_), lens.field_of_view);
            break;
    }
    last_hilt_ = hilt_;
    hilt_ = mix(hilt_, wanted, grip);
    hilt_.rotation = glm::normalize(hilt_.rotation);
    last_effort_ = effort_;
    effort_ = glm::mix(effort_, phase == Phase::resting ? 0.0f : 1.0f, 0.5f * grip);
    if (effort_ < 1e-3f) effort_ = 0.0f;
}

}  // namespace swathe::view
