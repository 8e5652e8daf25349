#pragma once

#include "movement/triangle_source.hpp"

namespace swathe::movement {

// The ground under a body.
struct Footing {
    glm::vec3 normal = up;     // of the plane to walk along
    glm::vec3 point{0.0f};     // where the capsule touches
    glm::vec3 velocity{0.0f};  // m/s of what is stood on
    SurfaceKind kind = SurfaceKind::plain;

    // The rise that keeps a horizontal motion on this plane.
    [[nodiscard]] float rise(glm::vec3 motion) const {
        return -glm::dot(horizontal(motion), normal) / normal.y;
    }
};

}  // namespace swathe::movement
