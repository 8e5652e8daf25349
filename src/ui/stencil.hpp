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
    void stroke(Points path, float width);
    void disc(glm::vec2 centre, float radius);
    void ring(glm::vec2 centre, float radius, float width);

    // As distance_field() would make it, with its spread round the drawing.
    [[nodiscard]] const Image& field() const { return field_; }

private:
    // `depth` is how far inside the shape a point lies. The shape is within `reach` of the box round
    // `points`.
    template <class Depth>
    void apply(Points points, float reach, const Depth& depth);

    float scale_;
    Image field_;
};

}  // namespace swathe::ui
