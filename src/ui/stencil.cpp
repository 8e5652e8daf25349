#include "ui/stencil.hpp"

#include "core/math.hpp"
#include "ui/distance_field.hpp"

namespace swathe::ui {

Stencil::Stencil(glm::vec2 size, float texels_per_unit)
    : scale_(texels_per_unit),
      field_(static_cast<int>(size.x * scale_) + 2 * field_spread,
             static_cast<int>(size.y * scale_) + 2 * field_spread, glm::u8vec4(0)),
      nearest_(field_.pixels.size()) {}

glm::vec2 Stencil::texel_of(glm::vec2 point) const {
    return (origin + point) * scale_ + (field_spread - 0.5f);
}

Stencil::Patch Stencil::patch_round(Points points, float reach) const {
    glm::vec2 least = *points.begin();
    glm::vec2 most = least;
    for (const glm::vec2 point : points) {
        least = glm::min(least, point);
        most = glm::max(most, point);
    }
    const float texels = reach * scale_ + field_spread + 1.0f;
    return {glm::max(glm::ivec2(texel_of(least) - texels), 0),
            glm::min(glm::ivec2(texel_of(most) + texels), {field_.width, field_.height})};
}

Stencil::Patch Stencil::measure(Points path, bool closed, float reach) {
    const Patch whole = patch_round(path, reach);
    for (int y = whole.first.y; y < whole.end.y; ++y)
        std::fill_n(&nearest_[y * field_.width + whole.first.x], whole.end.x - whole.first.x, 1e9f);
    glm::vec2 from = closed ? *(path.end() - 1) : *path.begin();
    for (const glm::vec2 to : path) {
        const Patch patch = patch_round({from, to}, reach);
        const glm::vec2 start = texel_of(from);
        const glm::vec2 along = texel_of(to) - start;
        const glm::vec2 per_texel = along / std::max(glm::dot(along, along), 1e-6f);
        for (int y = patch.first.y; y < patch.end.y; ++y) {
            for (int x = patch.first.x; x < patch.end.x; ++x) {
                const glm::vec2 out = glm::vec2(x, y) - start;
                const glm::vec2 off = out - along * saturate(glm::dot(out, per_texel));
                float& nearest = nearest_[y * field_.width + x];
                nearest = std::min(nearest, glm::dot(off, off));
            }
        }
        from = to;
    }
    return whole;
}

template <class Depth>
void Stencil::apply_row(Patch patch, int y, const Depth& depth) {
    for (int x = patch.first.x; x < patch.end.x; ++x) {
        const float texels = depth(static_cast<float>(x), std::sqrt(nearest_[y * field_.width + x]));
        const std::uint8_t before = field_.at(x, y).r;
        field_.at(x, y) = glm::u8vec4(erasing ? std::min(before, field_value(-texels))
                                              : std::max(before, field_value(texels)));
    }
}

void Stencil::fill(Points outline) {
    const Patch patch = measure(outline, true, 0.0f);
    std::vector<float> crossings;
    for (int y = patch.first.y; y < patch.end.y; ++y) {
        const auto row = static_cast<float>(y);
        crossings.clear();
        glm::vec2 from = texel_of(*(outline.end() - 1));
        for (const glm::vec2 point : outline) {
            const glm::vec2 to = texel_of(point);
            if ((from.y > row) != (to.y > row))
                crossings.push_back(glm::mix(from.x, to.x, (row - from.y) / (to.y - from.y)));
            from = to;
        }
        std::ranges::sort(crossings);
        std::size_t passed = 0;
        apply_row(patch, y, [&](float x, float distance) {
            while (passed < crossings.size() && crossings[passed] < x) ++passed;
            return passed % 2 == 1 ? distance : -distance;
        });
    }
}

void Stencil::band(Points path, float radius, float width) {
    const Patch patch = measure(path, false, radius + 0.5f * width);
    for (int y = patch.first.y; y < patch.end.y; ++y)
        apply_row(patch, y, [&](float, float distance) {
            return 0.5f * width * scale_ - std::abs(distance - radius * scale_);
        });
}

}  // namespace swathe::ui
