#pragma once

#include <glm/mat4x3.hpp>

#include "core/transform.hpp"

namespace swathe::mesh {

[[nodiscard]] inline glm::mat4x3 matrix_of(const Transform& joint) {
    glm::mat4x3 matrix(glm::mat3_cast(joint.rotation));
    matrix[3] = joint.position;
    return matrix;
}

}  // namespace swathe::mesh
