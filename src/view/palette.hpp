#pragma once

#include "core/math.hpp"

// The colours of light, linear.
namespace swathe::view::palette {

inline constexpr glm::vec3 energy{0.25f, 0.8f, 1.0f};   // the player's
inline constexpr glm::vec3 plasma{0.12f, 0.62f, 1.0f};  // deeper, since a crowd of sparks adds up
inline constexpr glm::vec3 ember{1.0f, 0.3f, 0.045f};
inline constexpr glm::vec3 white_hot{1.0f, 0.62f, 0.28f};

}  // namespace swathe::view::palette
