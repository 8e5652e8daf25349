#include "view/signals.hpp"

#include <array>

namespace swathe::view {

const Signals& signals_of(Palette palette) {
    constexpr glm::vec3 mint{0.45f, 1.0f, 0.88f};
    constexpr glm::vec3 violet{0.52f, 0.45f, 1.0f};
    constexpr glm::vec3 violet_paint{0.3f, 0.18f, 2.4f};  // blue is dim, so it gives back more than it takes
    static constexpr std::array<Signals, 4> palettes{{
        standard_signals,
        {mint, {1.0f, 0.66f, 0.05f}, violet, violet_paint, 0.8f, 0.2f},  // red is dark to these eyes
        {mint, {1.0f, 0.55f, 0.05f}, violet, violet_paint, 0.8f, 0.05f},
        {{0.1f, 0.88f, 1.0f}, {1.0f, 0.3f, 0.25f}, {0.92f, 1.0f, 0.4f}, {0.95f, 1.25f, 0.08f}, 0.0f, -0.12f},
    }};
    return palettes.at(static_cast<std::size_t>(palette));
}

}  // namespace swathe::view
