#include "render/civilians/bearing.hpp"

namespace swathe::render {
namespace {

float gear_for(const game::Civilian& civilian) {
    const float speed = glm::length(horizontal(civilian.velocity));
    return glm::smoothstep(0.1f, 0.7f, speed) + glm::smoothstep(2.1f, 3.3f, speed);
}

// Only their own steps tell of the ground, so one who stands keeps what they last knew.
float slope_under(const game::Civilian& civilian, float known) {
    constexpr float steepest = 0.8f;
    const float speed = glm::dot(civilian.velocity, civilian.heading);
    return speed > 0.3f ? std::clamp(civilian.velocity.y / speed, -steepest, steepest) : known;
}

float travelled_by(const game::Civilian& civilian, const Moment& moment) {
    return civilian.travelled - glm::length(horizontal(civilian.velocity)) * moment.behind;
}

}  // namespace

Bearing::Bearing(const game::Civilian& civilian, const forge::folk::Looks& looks, const Moment& moment)
    : heading_(civilian.heading),
      slope_(slope_under(civilian, 0.0f)),
      travelled_(travelled_by(civilian, moment)),
      gear_(gear_for(civilian)),
      phase_(glm::fract(looks.phase + travelled_ / stride(looks))) {}

void Bearing::follow(const game::Civilian& civilian, const forge::folk::Looks& looks, const Moment& moment) {
    constexpr float gears_a_second = 4.0f;
    constexpr float turning = 18.0f;   // 1/s
    constexpr float levelling = 5.0f;  // 1/s; slow enough that a kerb hardly shows
    const float most = gears_a_second * moment.elapsed;
    gear_ += std::clamp(gear_for(civilian) - gear_, -most, most);

    const float travelled = travelled_by(civilian, moment);
    phase_ = glm::fract(phase_ + (travelled - travelled_) / stride(looks));
    travelled_ = travelled;

    slope_ = glm::mix(slope_under(civilian, slope_), slope_, std::exp(-levelling * moment.elapsed));
    const float yaw = yaw_of(heading_);
    heading_ = look_direction(yaw + wrap_degrees(yaw_of(civilian.heading) - yaw) *
                                        (1.0f - std::exp(-turning * moment.elapsed)));
}

float Bearing::stride(const forge::folk::Looks& looks) const {
    constexpr float shortest = 0.4f;  // of a walk's; below it the legs would only quiver
    const auto& strides = forge::townsfolk().strides;
    // Half way to standing the feet swing half as far.
    const float walk = strides[static_cast<std::size_t>(looks.walk)] * std::clamp(gear_, shortest, 1.0f);
    return looks.scale * glm::mix(walk, strides[static_cast<std::size_t>(looks.run)], saturate(gear_ - 1.0f));
}

float Bearing::reading(const forge::folk::Looks& looks) const {
    if (looks.idle != forge::folk::Act::check_phone) return 0.0f;
    return saturate((looks.walk == forge::folk::Act::walk_and_text ? 2.0f : 1.0f) - gear_);
}

glm::vec3 Bearing::frames(const forge::folk::Looks& looks, const mesh::BakedPoses& poses, float time) const {
    const auto frame_of = [&](forge::folk::Act act) {
        const auto clip = static_cast<std::size_t>(act);
        const float seconds = forge::townsfolk().model.clips[clip].seconds;
        return poses.frame_at(clip, act == looks.idle ? time + looks.phase * seconds : phase_ * seconds);
    };
    const glm::vec3 blend{frame_of(looks.walk), frame_of(gear_ < 1.0f ? looks.idle : looks.run),
                          std::abs(gear_ - 1.0f)};
    // The heavier comes first, since from afar it is the only one.
    return blend.z <= 0.5f ? blend : glm::vec3(blend.y, blend.x, 1.0f - blend.z);
}

}  // namespace swathe::render
