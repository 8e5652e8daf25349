#include "render/prop_looks.hpp"

namespace swathe::render {

PropLook look_of(const debris::Casing& casing, float lag, float step) {
    constexpr float cooling = 0.9f;  // s
    return {.pose = mix(casing.pose, casing.last_pose, lag),
            .lamps = 0.06f + square(saturate(1.0f - (casing.age - lag * step) / cooling))};
}

PropLook look_of(const game::Pickup& pickup, std::size_t slot, float lag, float step) {
    constexpr float popping = 0.55f;       // s
    constexpr float warning = 4.0f;        // s of blinking
    constexpr float fading = 0.4f;         // s
    constexpr float blink_rate = 2.5f;     // a second; more than three can bring on a seizure
    constexpr float full_stretch = 20.0f;  // m/s at which it is twice as long
    const float age = std::max(pickup.age - lag * step, 0.0f);
    const float phase = 2.4f * static_cast<float>(slot);
    const bool flying = pickup.speed > 0.0f;
    const float left = flying ? warning : pickup.life - age;

    // It leaps from the body, swelling past its size, bright and spinning fast, and drops back to hover.
    const float out = saturate(age / popping);
    const float fresh = square(1.0f - out);
    const float swell = saturate(5.0f * out) + 1.6f * out * fresh;
    const float height = 3.6f * out * (1.0f - out) + out * (0.12f + 0.08f * std::sin(2.6f * age + phase));
    const float yaw = degrees(phase) + 110.0f * age - 400.0f * fresh;
    const float lean = pickup.supply == game::Supply::ammunition ? 16.0f : 0.0f;
    const float blink =
        left < warning ? saturate(0.5f + 2.0f * std::cos(2.0f * pi * blink_rate * left)) : 1.0f;

    const glm::vec3 way = normalize_or(pickup.position - pickup.last_position, glm::vec3(0.0f));
    return {.pose = {glm::mix(pickup.position, pickup.last_position, lag) + up * height,
                     look_rotation(yaw, 0.0f, lean)},
            .scale = swell * glm::smoothstep(0.0f, fading, left),
            .stretch = way * std::min(pickup.speed / full_stretch, 1.5f),
            .lamps = glm::mix(0.1f, 1.0f + 0.12f * std::sin(5.0f * age + phase), blink) + 3.0f * fresh +
                     (flying ? 0.6f : 0.0f)};
}

}  // namespace swathe::render
