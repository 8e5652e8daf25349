#pragma once

#include "core/transform.hpp"
#include "movement/triangle_source.hpp"

namespace swathe::game {

// The yaw that a head faces, in degrees. It stays put as the head tips straight up or down, and past that.
[[nodiscard]] float heading_of(const Transform& head);

// From 0 to 1: how dark it is for a head that is near a wall, or on the other side of one from its body.
[[nodiscard]] float darkness(const movement::TriangleSource& world, const Capsule& body, glm::vec3 head,
                             float fade_depth);

}  // namespace swathe::game
