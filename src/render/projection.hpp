#pragma once

#include <array>
#include <glm/mat4x4.hpp>
#include <span>

#include "core/geometry.hpp"
#include "view/view.hpp"

// Depth is reversed everywhere: 1 is near and 0 is far, which spends a float's precision evenly.
namespace swathe::render {

[[nodiscard]] glm::vec3 sun_direction();

// With no far plane.
[[nodiscard]] glm::mat4 view_projection(const view::View& view);

struct SunView {
    glm::mat4 matrix{1.0f};
    float texel = 0.0f;  // m
};
// Covers the box, in whole texels, so that shadows do not crawl as it moves.
[[nodiscard]] SunView sun_view(const Bounds& box, glm::ivec2 texels);

// What any of a frame's views can see. Culling is done once for them all.
class Sight {
public:
    Sight(std::span<const view::View> views, int picture_height);

    [[nodiscard]] bool sees(glm::vec3 centre, float radius) const;
    // How tall something of that size appears.
    [[nodiscard]] float pixels(glm::vec3 centre, float size) const {
        return size * pixels_at_one_metre_ / std::max(glm::distance(centre, eye_.position), 0.01f);
    }
    // Of two, half way between them.
    [[nodiscard]] const Transform& eye() const { return eye_; }
    [[nodiscard]] float pixels_at_one_metre() const { return pixels_at_one_metre_; }
    [[nodiscard]] std::size_t view_count() const { return views_.size(); }
    // Four to a view, facing in.
    [[nodiscard]] const std::array<glm::vec4, 8>& planes() const { return planes_; }
    // Holds all that is in sight within that distance.
    [[nodiscard]] Bounds bounds(float distance) const;

private:
    std::span<const view::View> views_;
    Transform eye_;
    float pixels_at_one_metre_;
    std::array<glm::vec4, 8> planes_{};
};

}  // namespace swathe::render
