#pragma once

#include <glm/vec2.hpp>

// The noise that keeps a town's textures from looking new.
namespace swathe::forge::town {

inline constexpr int grain_size = 256;  // texels along a side

// From 0 to 1, and the same each time.
[[nodiscard]] float chance_at(int x, int y, int seed = 0);
// These are about -1 to 1, and tile over the unit square: soft blotches, and a speckle as fine as a texel.
[[nodiscard]] float blotches(glm::vec2 place);
[[nodiscard]] float speckle(glm::vec2 place);

}  // namespace swathe::forge::town
