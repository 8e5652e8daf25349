#include "game/input/bot_arms.hpp"

#include "core/time.hpp"

namespace swathe::game {
namespace {

constexpr glm::vec3 sword_shoulder{0.18f, 1.4f, 0.0f}, gun_shoulder{-0.2f, 1.35f, 0.0f};
constexpr float outstretched = 0.58f;  // m from a shoulder to its fist
// The fist peaks at about 4.5 m/s, and the point at 22.
constexpr int stroke_ticks = 24, rest_ticks = 14;
constexpr float arm_arc = 55.0f, blade_arc = 80.0f;  // degrees to each side

float ease_toward(float value, float wanted, float rate) {
    return std::clamp(wanted, value - rate * tick_seconds, value + rate * tick_seconds);
}

// It bends over what is at its feet.
glm::vec3 stoop_for(float pitch) {
    return glm::vec3(0.0f, -0.45f, -0.25f) * saturate((-pitch - 20.0f) / 40.0f);
}

}  // namespace

const Tracking& BotArms::move(const Wish& wish) {
    swing(wish);
    const glm::vec3 lean = stoop_for(pitch_);
    pose_.head = {Tracking().head.position + lean, look_rotation(0.0f, 0.6f * pitch_)};
    point_the_gun(wish, lean);
    return pose_;
}

void BotArms::swing(const Wish& wish) {
    constexpr float steepest_slant = 40.0f;  // degrees
    if (ticks_ > 0 || (wish.strike && raised_ == 1.0f)) ++ticks_;
    if (ticks_ == stroke_ticks) slant_ = random_.between(-steepest_slant, steepest_slant);
    if (ticks_ == stroke_ticks + rest_ticks) {
        ticks_ = 0;
        side_ = -side_;
    }
    if (ticks_ == 0 || ticks_ > stroke_ticks) {
        const float wanted = wish.cut ? pitch_of(*wish.cut - sword_shoulder) : 0.0f;
        pitch_ = ease_toward(pitch_, std::clamp(wanted, -70.0f, 45.0f), 70.0f);
        tilt_ = ease_toward(tilt_, slant_, 60.0f);
        raised_ = ease_toward(raised_, wish.cut ? 1.0f : 0.0f, wish.cut ? 2.5f : 1.0f);
    }
    const float aside = side_ * std::cos(pi * saturate(static_cast<float>(ticks_) / stroke_ticks));
    const glm::quat plane = look_rotation(0.0f, pitch_, tilt_);
    // The edge leads, so the wrist rolls over between strokes.
    const float roll =
        -90.0f * side_ * std::cos(pi * saturate(static_cast<float>(ticks_ - stroke_ticks) / rest_ticks));
    const Transform striking{
        sword_shoulder + stoop_for(pitch_) + plane * look_direction(-arm_arc * aside) * outstretched,
        plane * look_rotation(-blade_arc * aside, 0.0f, roll)};
    pose_.blade.pose = mix(Tracking().blade.pose, striking, glm::smoothstep(0.0f, 1.0f, raised_));
}

void BotArms::point_the_gun(const Wish& wish, glm::vec3 lean) {
    constexpr float fastest = 300.0f;  // degrees a second
    constexpr float widest = 70.0f;    // degrees to each side
    Transform& gun = pose_.gun.pose;
    const glm::vec3 sight = wish.shoot ? *wish.shoot - gun.position : look_direction(0.0f, -12.0f);
    gun.rotation = look_rotation(
        ease_toward(yaw_of(gun.forward()), std::clamp(yaw_of(sight), -widest, widest), fastest),
        ease_toward(pitch_of(gun.forward()), std::clamp(pitch_of(sight), -widest, widest), fastest));
    gun.position = gun_shoulder + lean + gun.forward() * (0.75f * outstretched);
}

}  // namespace swathe::game
