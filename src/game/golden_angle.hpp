#pragma once

namespace swathe::game {

// Degrees. Any number of turns by it are spread evenly round a circle.
inline constexpr float golden_angle = 137.508f;

}  // namespace swathe::game
