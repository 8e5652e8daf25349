#include "city/ground/built_up.hpp"

#include "city/ground/contour.hpp"

namespace swathe::city::ground {
namespace {

constexpr float town_cover = 0.15f;

void blur_along(std::size_t stride, std::vector<float>& values) {
    const std::vector<float> sharp = values;
    for (std::size_t i = stride; i + stride < values.size(); ++i)
        values[i] = (sharp[i - stride] + sharp[i] + sharp[i + stride]) / 3.0f;
}

}  // namespace

BuiltUp::BuiltUp(const geo::Map& map, const geo::Box& extent)
    : cover_(grid_over(extent, std::max(24.0f, glm::length(extent.size()) / 800.0f))) {
    const auto sample_at = [&](glm::vec2 point) {
        return glm::ivec2(glm::clamp((point - cover_.corner) / cover_.spacing + 0.5f, glm::vec2(0.0f),
                                     glm::vec2(cover_.size - 1)));
    };
    for (const geo::Area& area : map.areas) {
        if (!area.tags.has("building")) continue;
        const geo::Box box = geo::box_of(area.polygons);
        if (!extent.overlaps(box)) continue;
        const glm::ivec2 first = sample_at(box.min);
        const glm::ivec2 count = sample_at(box.max) - first + 1;
        const float share =
            static_cast<float>(geo::area_of(area.polygons) / (count.x * count.y)) / square(cover_.spacing);
        for (int i = 0; i < count.x * count.y; ++i)
            cover_.heights[(first.y + i / count.x) * cover_.size.x + first.x + i % count.x] += share;
    }
    for (const int stride : {1, cover_.size.x, 1, cover_.size.x}) blur_along(stride, cover_.heights);
}

bool BuiltUp::contains(glm::vec2 point) const {
    return cover_.at(point) > town_cover;
}

std::vector<geo::Line> BuiltUp::outline() const {
    return contours_of(cover_, town_cover);
}

}  // namespace swathe::city::ground
