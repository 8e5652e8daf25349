#include "ui/stencil.hpp"

#include "core/math.hpp"
#include "ui/distance_field.hpp"

namespace swathe::ui {
namespace {

float squared_distance(glm::vec2 point, glm::vec2 from, glm::vec2 to) {
    const glm::vec2 along = to - from;
    const glm::vec2 off =
        point - from - along * saturate(glm::dot(point - from, along) / glm::dot(along, along));
    return glm::dot(off, off);
}

}  // namespace

Stencil::Stencil(glm::vec2 size, float texels_per_unit)
    : scale_(texels_per_unit),
      field_(static_cast<int>(size.x * scale_) + 2 * field_spread,
             static_cast<int>(size.y * scale_) + 2 * field_spread, glm::u8vec4(0)) {}

template <class Depth>
void Stencil::apply(Points points, float reach, const Depth& depth) {
    glm::vec2 least = *points.begin();
    glm::vec2 most = least;
    for (const glm::vec2 point : points) {
        least = glm::min(least, point);
        most = glm::max(most, point);
    }
    const glm::ivec2 first = glm::max(glm::ivec2((origin + least - reach) * scale_), 0);
    const glm::ivec2 end = glm::min(glm::ivec2((origin + most + reach) * scale_) + 2 * field_spread + 1,
                                    {field_.width, field_.height});
    for (int y = first.y; y < end.y; ++y) {
        for (int x = first.x; x < end.x; ++x) {
            const float texels = scale_ * depth((glm::vec2(x, y) + (0.5f - field_spread)) / scale_ - origin);
            const std::uint8_t before = field_.at(x, y).r;
            field_.at(x, y) = glm::u8vec4(erasing ? std::min(before, field_value(-texels))
                                                  : std::max(before, field_value(texels)));
        }
    }
}

void Stencil::fill(Points outline) {
    apply(outline, 0.0f, [outline](glm::vec2 point) {
        float nearest = 1e9f;
        bool inside = false;
        glm::vec2 from = *(outline.end() - 1);
        for (const glm::vec2 to : outline) {
            nearest = std::min(nearest, squared_distance(point, from, to));
            if ((from.y > point.y) != (to.y > point.y))
                inside ^= point.x < glm::mix(from.x, to.x, (point.y - from.y) / (to.y - from.y));
            from = to;
        }
        return inside ? std::sqrt(nearest) : -std::sqrt(nearest);
    });
}

void Stencil::stroke(Points path, float width) {
    apply(path, 0.5f * width, [=](glm::vec2 point) {
        float nearest = 1e9f;
        for (const glm::vec2* to = path.begin() + 1; to != path.end(); ++to)
            nearest = std::min(nearest, squared_distance(point, *(to - 1), *to));
        return 0.5f * width - std::sqrt(nearest);
    });
}

void Stencil::disc(glm::vec2 centre, float radius) {
    apply({centre}, radius, [=](glm::vec2 point) { return radius - glm::distance(point, centre); });
}

void Stencil::ring(glm::vec2 centre, float radius, float width) {
    apply({centre}, radius + width,
          [=](glm::vec2 point) { return 0.5f * width - std::abs(glm::distance(point, centre) - radius); });
}

}  // namespace swathe::ui
