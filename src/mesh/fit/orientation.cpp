#include "mesh/fit/orientation.hpp"

#include "core/geometry.hpp"
#include "mesh/fit/names.hpp"

namespace swathe::mesh::fit {
namespace {

std::optional<glm::vec3> nearest_axis(glm::vec3 direction) {
    const glm::vec3 size = glm::abs(direction);
    const int axis = size.x > std::max(size.y, size.z) ? 0 : size.y >= size.z ? 1 : 2;
    if (size[axis] < 0.02f) return std::nullopt;
    glm::vec3 result(0.0f);
    result[axis] = glm::sign(direction[axis]);
    return result;
}

// Legs point down, on two of them or on four.
glm::vec3 up_by_the_legs(const Figure& figure) {
    glm::vec3 rise(0.0f);
    for (std::size_t i = 1; i < figure.joints.size(); ++i) {
        const int parent = figure.joints[i].parent;
        if (Words(figure.joints[i].name).says_leg() && Words(figure.joints[parent].name).says_leg())
            rise += figure.pivots[parent] - figure.pivots[i];
    }
    const bool clearly_not_y = rise.y < 0.4f * glm::length(rise);
    return clearly_not_y ? nearest_axis(rise).value_or(up) : up;
}

std::optional<glm::vec3> left_by_name(const Figure& figure, glm::vec3 top) {
    Bounds left;
    Bounds right;
    for (std::size_t i = 0; i < figure.joints.size(); ++i) {
        const float side = Words(figure.joints[i].name).side();
        if (side != 0.0f) (side > 0.0f ? left : right).add(figure.pivots[i]);
    }
    if (left.min.x > left.max.x || right.min.x > right.max.x) return std::nullopt;
    const glm::vec3 across = left.centre() - right.centre();
    return nearest_axis(across - top * glm::dot(across, top));
}

// How far apart the pairs of joints are that mirror each other along an axis.
float mirrored_spread(const Figure& figure, int axis) {
    float spread = 0.0f;
    for (const glm::vec3 pivot : figure.pivots) {
        glm::vec3 image = pivot;
        image[axis] = 2.0f * figure.pivots.front()[axis] - pivot[axis];
        const float width = glm::distance(pivot, image);
        const auto matches = [&](glm::vec3 other) { return glm::distance(other, image) < 0.1f * width; };
        if (std::ranges::any_of(figure.pivots, matches)) spread += width;
    }
    return spread;
}

// How far the feet reach along an axis beyond the shins above them.
float toes_along(const Figure& figure, int axis) {
    Bounds whole;
    for (const Vertex& vertex : figure.mesh.vertices) whole.add(vertex.position);
    Bounds feet;
    Bounds shins;
    for (const Vertex& vertex : figure.mesh.vertices) {
        const float level = (vertex.position.y - whole.min.y) / (whole.max.y - whole.min.y);
        if (level < 0.05f) feet.add(vertex.position);
        if (level > 0.08f && level < 0.25f) shins.add(vertex.position);
    }
    return shins.min.y > shins.max.y ? 0.0f : feet.centre()[axis] - shins.centre()[axis];
}

glm::vec3 left_by_shape(const Figure& figure) {
    constexpr float clear_toes = 0.012f;  // of the figure's size
    if (mirrored_spread(figure, 2) > 2.0f * mirrored_spread(figure, 0) + 0.1f)
        return {0.0f, 0.0f, toes_along(figure, 0) < 0.0f ? 1.0f : -1.0f};
    const bool backward = mirrored_spread(figure, 0) > 0.1f && toes_along(figure, 2) < -clear_toes;
    return {backward ? -1.0f : 1.0f, 0.0f, 0.0f};
}

}  // namespace

glm::quat turn_to_face_forward(const Figure& figure) {
    const glm::vec3 top = up_by_the_legs(figure);
    glm::vec3 left = top.x == 0.0f ? glm::vec3(1.0f, 0.0f, 0.0f) : up;
    if (top == up) left = left_by_shape(figure);
    left = left_by_name(figure, top).value_or(left);
    return glm::quat_cast(glm::transpose(glm::mat3(left, top, glm::cross(left, top))));
}

}  // namespace swathe::mesh::fit
