#include "geo/elevation/raster.hpp"

#include <glm/vec4.hpp>

namespace swathe::geo::elevation {
namespace {

// The harmonic mean, and level at a peak: Fritsch and Butland's rule for a curve that does not overshoot.
float slope_between(float before, float after) {
    const float product = before * after;
    return product > 0.0f ? 2.0f * product / (before + after) : 0.0f;
}

// From the second of four heights to the third.
float curve_through(glm::vec4 heights, float share) {
    const float rise = heights.z - heights.y;
    const float start = slope_between(heights.y - heights.x, rise);
    const float end = slope_between(rise, heights.w - heights.z);
    return heights.y +
           share * (start + share * (3.0f * rise - 2.0f * start - end + share * (start + end - 2.0f * rise)));
}

}  // namespace

float smooth_height(const Raster& raster, glm::vec2 place) {
    place = glm::clamp(place, glm::vec2(0.0f), glm::vec2(raster.size - 1));
    const glm::ivec2 cell(place);
    const glm::vec2 share = place - glm::vec2(cell);
    const auto along = [&](int y) {
        return curve_through({raster.nearest(cell.x - 1, y), raster.nearest(cell.x, y),
                              raster.nearest(cell.x + 1, y), raster.nearest(cell.x + 2, y)},
                             share.x);
    };
    return curve_through({along(cell.y - 1), along(cell.y), along(cell.y + 1), along(cell.y + 2)}, share.y);
}

}  // namespace swathe::geo::elevation
