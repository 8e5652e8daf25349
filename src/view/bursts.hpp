#pragma once

#include "view/particles.hpp"

// The bursts that most effects are made of. Each may be adjusted before it is emitted.
namespace swathe::view::bursts {

// Where they start, the m/s that they share and that they differ by, and the height of the floor.
struct Source {
    glm::vec3 position{0.0f}, velocity{0.0f};
    float scatter = 0.0f;
    float floor = no_floor;
};

// Quick streaks that fall and bounce. Better presets add as many again, and more.
[[nodiscard]] Burst sparks(float count, const Source& source, glm::vec3 colour);
// Slow specks that drift and wink out. The count is the high preset's.
[[nodiscard]] Burst embers(float count, const Source& source);
// Dark puffs that rise. The size is a radius in m.
[[nodiscard]] Burst smoke(float count, const Source& source, float size);
// Puffs of flame that burn out into smoke.
[[nodiscard]] Burst fire(float count, const Source& source, float size);
// Pale puffs that spread along a surface with that normal.
[[nodiscard]] Burst dust(float count, const Source& source, glm::vec3 normal, float size);

}  // namespace swathe::view::bursts
