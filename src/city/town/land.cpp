#include "city/town/land.hpp"

namespace swathe::city {
namespace {

// How much further than a circle the hill reaches on that side. It is 1 in the south.
float spur(float round) {
    const float angle = radians(round);
    return 1.0f + 0.09f * (1.0f - std::cos(2.0f * angle)) +
           0.025f * std::sin(3.0f * angle) * (1.0f - std::cos(angle));
}

}  // namespace

float land_height(glm::vec2 point) {
    constexpr float valley = 9.0f;  // m above the sea
    const glm::vec2 offset = point - summit;
    const float out = glm::length(offset) / spur(degrees(std::atan2(offset.x, offset.y)));
    // Two slopes, with a shelf between them for the market.
    const auto rise = [out](float top, float foot) {
        const float share = saturate((foot - out) / (foot - top));
        return glm::mix(share, glm::smoothstep(0.0f, 1.0f, share), 0.4f);
    };
    const float hill =
        25.0f * rise(42.0f, 130.0f) + 2.0f * rise(130.0f, 176.0f) + 27.0f * rise(176.0f, 310.0f);

    const float from_river = std::abs(point.y - by_the_river(point.x, 0.0f).y);
    const float folds = 0.55f + 0.3f * std::sin(point.x / 170.0f + 2.0f * std::sin(point.y / 260.0f)) +
                        0.15f * std::sin(point.y / 75.0f + 1.5f * std::sin(point.x / 110.0f));
    const float ridges = 170.0f * folds * glm::smoothstep(480.0f, 1300.0f, glm::length(point)) *
                         glm::smoothstep(40.0f, 520.0f, from_river);
    return valley + hill + ridges + 0.025f * std::clamp(from_river - 40.0f, 0.0f, 160.0f);
}

glm::vec2 on_the_hill(float out, float round) {
    return summit + glm::vec2(std::sin(radians(round)), std::cos(radians(round))) * (out * spur(round));
}

glm::vec2 by_the_river(float east, float across) {
    return {east, 190.0f - 34.0f * (1.0f - std::cos(east / 210.0f)) + across};
}

}  // namespace swathe::city
