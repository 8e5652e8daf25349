#include "game/enemies/ground.hpp"

#include "physics/world.hpp"

namespace swathe::game {

bool Ground::is_hidden(glm::vec3 feet) const {
    constexpr float head = 2.0f;  // m, of the tallest of either
    return !world.is_clear(player + up * head, feet + up * head);
}

bool Ground::is_hidden(glm::vec3 centre, float radius) const {
    return std::ranges::all_of(std::array{0.0f, 120.0f, 240.0f}, [&](float bearing) {
        return is_hidden(centre + look_direction(bearing) * (0.6f * radius));
    });
}

}  // namespace swathe::game
