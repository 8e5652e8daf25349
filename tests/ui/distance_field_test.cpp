#include "ui/distance_field.hpp"

#include <doctest/doctest.h>

#include "core/math.hpp"

using namespace swathe;

TEST_CASE("the field of an inked disc gives the distance to its rim") {
    constexpr float radius = 14.3f;
    const auto depth_at = [](int x, int y) { return radius - glm::length(glm::vec2(x, y) - 24.0f); };
    Image ink(48, 48);
    for (int i = 0; i < 48 * 48; ++i)
        ink.pixels[i].r = static_cast<std::uint8_t>(255.0f * saturate(0.5f + depth_at(i % 48, i / 48)));
    const Image field = ui::distance_field(ink);
    for (int i = 0; i < 48 * 48; ++i) {
        const float depth = std::clamp(depth_at(i % 48, i / 48), -8.0f, 8.0f);
        const float found = (static_cast<float>(field.pixels[i].r) / 255.0f - 0.5f) * 2.0f * ui::field_spread;
        REQUIRE(std::abs(found - depth) < (std::abs(depth) < 0.4f ? 0.05f : 0.55f));
    }
}
