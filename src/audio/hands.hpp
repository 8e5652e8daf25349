#pragma once

#include <glm/vec3.hpp>
#include <optional>

namespace swathe::game {
class Game;
}

namespace swathe::audio {

// In VR. Places are as the head has them.
struct Hands {
    glm::vec3 blade{0.0f}, gun{0.0f};
    float blade_speed = 0.0f;  // m/s through the room
};

// None on a screen.
[[nodiscard]] std::optional<Hands> hands_of(const game::Game& game);

}  // namespace swathe::audio
