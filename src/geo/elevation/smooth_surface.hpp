#pragma once

#include <array>

#include "geo/elevation/raster.hpp"

namespace swathe::geo::elevation {

// Bicubic heights between the cells of a raster that has no voids. They are never above or below the four
// cells around, so a level sea stays level up to a cliff.
class SmoothSurface {
public:
    explicit SmoothSurface(const Raster& raster) : raster_(raster) {}

    // It is quickest when asked about one cell many times running.
    [[nodiscard]] float at(glm::vec2 place) {
        place = glm::clamp(place, glm::vec2(0.0f), glm::vec2(raster_.size - 1));
        if (glm::ivec2(place) != cell_) move_to(glm::ivec2(place));
        const glm::vec2 share = place - glm::vec2(cell_);
        return curve_through(rows_[0].at(share.x), rows_[1].at(share.x), rows_[2].at(share.x),
                             rows_[3].at(share.x))
            .at(share.y);
    }

private:
    struct Cubic {
        float constant, linear, square, cube;

        [[nodiscard]] float at(float x) const { return constant + x * (linear + x * (square + x * cube)); }
    };

    // The harmonic mean, and level at a peak: Fritsch and Butland's rule against overshoot.
    static float slope_between(float before, float after) {
        const float product = before * after;
        return product > 0.0f ? 2.0f * product / (before + after) : 0.0f;
    }

    static Cubic curve_through(float before, float from, float to, float after) {
        const float rise = to - from;
        const float start = slope_between(from - before, rise);
        const float end = slope_between(rise, after - to);
        return {from, start, 3.0f * rise - 2.0f * start - end, start + end - 2.0f * rise};
    }

    void move_to(glm::ivec2 cell) {
        cell_ = cell;
        for (int row = 0; row < 4; ++row) {
            const auto height = [&](int column) {
                return raster_.nearest(cell.x + column - 1, cell.y + row - 1);
            };
            rows_[row] = curve_through(height(0), height(1), height(2), height(3));
        }
    }

    const Raster& raster_;
    glm::ivec2 cell_{-1};
    std::array<Cubic, 4> rows_{};
};

}  // namespace swathe::geo::elevation
