#include "render/projection.hpp"

#include <cassert>

namespace swathe::render {

glm::vec3 sun_direction() {
    return look_direction(62.0f, 18.0f);
}

glm::mat4 view_projection(const view::View& view) {
    constexpr float near = 0.04f;  // m
    const glm::vec2 size = view.upper_right - view.lower_left;
    const glm::vec2 skew = (view.upper_right + view.lower_left) / size;
    const glm::mat4 projection{{2.0f / size.x, 0.0f, 0.0f, 0.0f},
                               {0.0f, 2.0f / size.y, 0.0f, 0.0f},
                               {skew, 0.0f, -1.0f},
                               {0.0f, 0.0f, near, 0.0f}};
    const Transform to_eye = view.eye.inverse();
    glm::mat4 matrix = glm::mat4_cast(to_eye.rotation);
    matrix[3] = glm::vec4(to_eye.position, 1.0f);
    return projection * matrix;
}

SunView sun_view(const Bounds& box, glm::ivec2 texels) {
    const glm::vec3 back = sun_direction();
    const glm::vec3 right = glm::normalize(glm::cross(up, back));
    const std::array axes{right, glm::cross(back, right), back};
    const glm::vec3 half = 0.5f * (box.max - box.min);
    SunView view;
    for (int axis = 0; axis < 3; ++axis) {
        // Along the light it reaches further, for what casts into the box from outside.
        const float reach = glm::dot(glm::abs(axes[axis]), half) + (axis == 2 ? 50.0f : 0.5f);
        const float texel = 2.0f * reach / static_cast<float>(texels[axis % 2]);
        const float centre = std::round(glm::dot(axes[axis], box.centre()) / texel) * texel;
        const glm::vec4 row = glm::vec4(axes[axis], -centre) / reach;
        const glm::vec4 mapped = axis == 2 ? 0.5f * row + glm::vec4(0.0f, 0.0f, 0.0f, 0.5f) : row;
        for (int column = 0; column < 4; ++column) view.matrix[column][axis] = mapped[column];
        if (axis == 0) view.texel = texel;
    }
    return view;
}

Sight::Sight(std::span<const view::View> views, int picture_height)
    : views_(views),
      eye_(views.size() > 1 ? mix(views.front().eye, views.back().eye, 0.5f) : views.front().eye),
      pixels_at_one_metre_(static_cast<float>(picture_height) /
                           (views.front().upper_right.y - views.front().lower_left.y)) {
    assert(4 * views.size() <= planes_.size());
    for (std::size_t i = 0; i < views.size(); ++i) {
        const view::View& view = views[i];
        const std::array<glm::vec3, 4> inward{{{1.0f, 0.0f, view.lower_left.x},
                                               {-1.0f, 0.0f, -view.upper_right.x},
                                               {0.0f, 1.0f, view.lower_left.y},
                                               {0.0f, -1.0f, -view.upper_right.y}}};
        for (std::size_t side = 0; side < inward.size(); ++side) {
            const glm::vec3 normal = view.eye.rotation * glm::normalize(inward[side]);
            planes_[4 * i + side] = {normal, -glm::dot(normal, view.eye.position)};
        }
    }
}

bool Sight::sees(glm::vec3 centre, float radius) const {
    const auto inside = [&](glm::vec4 plane) {
        return glm::dot(glm::vec3(plane), centre) + plane.w >= -radius;
    };
    for (std::size_t view = 0; view < views_.size(); ++view) {
        if (std::ranges::all_of(std::span(planes_).subspan(4 * view, 4), inside)) return true;
    }
    return false;
}

Bounds Sight::bounds(float distance) const {
    Bounds bounds;
    for (const view::View& view : views_) {
        bounds.add(view.eye.position);
        for (const float x : {view.lower_left.x, view.upper_right.x}) {
            for (const float y : {view.lower_left.y, view.upper_right.y})
                bounds.add(view.eye.apply(glm::vec3(x, y, -1.0f) * distance));
        }
    }
    return bounds;
}

}  // namespace swathe::render
