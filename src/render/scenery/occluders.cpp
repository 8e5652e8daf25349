#include "render/scenery/occluders.hpp"

#include <array>

namespace swathe::render {

void Occluders::begin(const glm::mat4& view_projection) {
    for (int column = 0; column < 4; ++column) {
        const glm::vec4 clip = view_projection[column];
        to_pixels_[column] = {0.5f * columns * (clip.x + clip.w), 0.5f * rows * (clip.y + clip.w), clip.w};
    }
    std::ranges::fill(nearness_, 0.0f);
}

// In homogeneous coordinates, after Olano and Greer, so that nothing needs clipping.
void Occluders::add(const Triangle& triangle) {
    const glm::vec3 a = to_pixels_ * glm::vec4(triangle.a, 1.0f);
    const glm::vec3 b = to_pixels_ * glm::vec4(triangle.b, 1.0f);
    const glm::vec3 c = to_pixels_ * glm::vec4(triangle.c, 1.0f);
    const std::array edges{glm::cross(b, c), glm::cross(c, a), glm::cross(a, b)};
    const float volume = glm::dot(a, edges[0]);
    if (volume < 1.0f || std::max({a.z, b.z, c.z}) <= 0.0f) return;
    glm::vec3 plane = (edges[0] + edges[1] + edges[2]) / volume;
    plane.z -= std::abs(plane.x) + std::abs(plane.y);  // the furthest that it gets round a pixel

    glm::vec2 span{0.0f, rows};
    if (std::min({a.z, b.z, c.z}) > 0.0f) {
        const auto [low, high] = std::minmax({a.y / a.z, b.y / b.z, c.y / c.z});
        span = glm::clamp(glm::vec2(low, high) + 0.5f, 0.0f, float{rows});
    }
    for (int row = static_cast<int>(span.x); row < static_cast<int>(span.y); ++row) {
        const float y = static_cast<float>(row) + 0.5f;
        float left = 0.0f;
        float right = columns;
        for (const glm::vec3 edge : edges) {
            const float rest = edge.y * y + edge.z;
            if (edge.x > 0.0f) {
                left = std::max(left, -rest / edge.x);
            } else if (edge.x < 0.0f) {
                right = std::min(right, -rest / edge.x);
            } else if (rest < 0.0f) {
                right = 0.0f;
            }
        }
        if (left >= right) continue;
        const float at_first = plane.y * y + plane.z + 0.5f * plane.x;
        const auto end = static_cast<int>(std::lrint(right));
        for (auto x = static_cast<int>(std::lrint(left)); x < end; ++x) {
            float& held = nearness_[row * columns + x];
            held = std::max(held, at_first + plane.x * static_cast<float>(x));
        }
    }
}

bool Occluders::hide(const Bounds& box) const {
    Bounds seen;  // in pixels and nearness
    for (int corner = 0; corner < 8; ++corner) {
        const glm::bvec3 high((corner & 1) != 0, (corner & 2) != 0, (corner & 4) != 0);
        const glm::vec3 point = to_pixels_ * glm::vec4(glm::mix(box.min, box.max, high), 1.0f);
        if (point.z < 0.1f) return false;
        seen.add(glm::vec3(point.x, point.y, 1.0f) / point.z);
    }
    // A pixel more all round, since a wall need cover only the middle of one to fill it.
    const glm::vec2 size(columns, rows);
    const glm::ivec2 first(glm::clamp(glm::vec2(seen.min) - 1.0f, glm::vec2(0.0f), size));
    const glm::ivec2 end(glm::clamp(glm::vec2(seen.max) + 2.0f, glm::vec2(0.0f), size));
    for (int row = end.y - 1; row >= first.y; --row) {
        int open = 0;
        for (int x = first.x; x < end.x; ++x) open += nearness_[row * columns + x] <= seen.max.z ? 1 : 0;
        if (open > 0) return false;
    }
    return true;
}

}  // namespace swathe::render
