#pragma once

#include "forge/town/surfaces.hpp"

namespace swathe::forge::town {

// Glass, with that much light coming through it.
[[nodiscard]] constexpr Texel pane(float height, glm::vec3 glow = glm::vec3(1.0f)) {
    return {.colour = {0.012f, 0.016f, 0.022f}, .height = height, .glass = 1.0f, .glow = glow};
}
// Of the wall's own colour.
[[nodiscard]] constexpr Texel moulding(float lightness, float height) {
    return {.colour = glm::vec3(lightness), .height = height, .tinted = 1.0f};
}
// The upper storeys of a building: one of the six finishes with a window in each bay.
[[nodiscard]] Maps make_storeys(Finish finish);
[[nodiscard]] Maps make_shop_fronts();
[[nodiscard]] Maps make_doors();

}  // namespace swathe::forge::town
