#pragma once

#include <glm/vec2.hpp>
#include <initializer_list>

#include "core/image.hpp"

namespace swathe::ui {

// Builds a distance field out of simple shapes. Places and lengths are in the drawing's own units, y
// downward.
class Stencil {
public:
    using Points = std::initializer_list<glm::vec2>;

    Stencil(glm::vec2 size, float texels_per_unit);

    glm::vec2 origin{0.0f};  // of the shapes that follow
    bool erasing = false;

    void fill(Points outline);
    void stroke(Points path, float width) { band(path, 0.0f, width); }
    void disc(glm::vec2 centre, float radius) { band({centre}, 0.0f, 2.0f * radius); }
    void ring(glm::vec2 centre, float radius, float width) { band({centre}, radius, width); }

    // As distance_field() would make it, with its spread round the drawing.
    [[nodiscard]] const Image& field() const { return field_; }

private:
    struct Patch {
        glm::ivec2 first, end;  // texels
    };

    [[nodiscard]] glm::vec2 texel_of(glm::vec2 point) const;
    // All that a shape within `reach` of the points can change.
    [[nodiscard]] Patch patch_round(Points points, float reach) const;
    // Fills `nearest_` there.
    Patch measure(Points path, bool closed, float reach);
    // `depth` turns a column and its distance from the path into texels inside the shape.
    template <class Depth>
    void apply_row(Patch patch, int y, const Depth& depth);
    // All that lies about `radius` from the path.
    void band(Points path, float radius, float width);

    float scale_;
    Image field_;
    std::vector<float> nearest_;  // squared texels to the last path
};

}  // namespace swathe::ui
