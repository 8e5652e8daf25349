#pragma once

#include "core/math.hpp"

// The lie of the hill town's land. The origin is in the market square, on the hill's southern side.
namespace swathe::city {

inline constexpr glm::vec2 summit{0.0f, -152.0f};
inline constexpr float boulevard_out = 252.0f;  // m; it rings the old town, outside its wall

// A place on the hill: `out` is roughly metres from the summit, and is the same all along a contour.
// `round` is degrees from south toward east.
[[nodiscard]] glm::vec2 on_the_hill(float out, float round);
// `east` is metres along the river, and `across` is metres south of its middle.
[[nodiscard]] glm::vec2 by_the_river(float east, float across);
// In metres above the sea.
[[nodiscard]] float land_height(glm::vec2 point);

}  // namespace swathe::city
