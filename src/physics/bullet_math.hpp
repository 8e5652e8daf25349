#pragma once

#include <LinearMath/btTransform.h>

#include "core/transform.hpp"

// For this room's own sources: nothing outside it sees Bullet.
namespace swathe::physics {

[[nodiscard]] inline btVector3 to_bullet(glm::vec3 v) {
    return {v.x, v.y, v.z};
}
[[nodiscard]] inline btQuaternion to_bullet(glm::quat q) {
    return {q.x, q.y, q.z, q.w};
}
[[nodiscard]] inline btTransform to_bullet(const Transform& transform) {
    return btTransform(to_bullet(transform.rotation), to_bullet(transform.position));
}

[[nodiscard]] inline glm::vec3 from_bullet(const btVector3& v) {
    return {v.x(), v.y(), v.z()};
}
[[nodiscard]] inline Transform from_bullet(const btTransform& transform) {
    const btQuaternion q = transform.getRotation();
    return {from_bullet(transform.getOrigin()), glm::normalize(glm::quat(q.w(), q.x(), q.y(), q.z()))};
}

}  // namespace swathe::physics
