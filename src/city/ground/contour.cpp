#include "city/ground/contour.hpp"

#include <array>
#include <map>

namespace swathe::city::ground {

std::vector<geo::Line> contours_of(const geo::HeightGrid& grid, float level) {
    constexpr std::array<glm::ivec2, 5> round_square{{{0, 0}, {0, 1}, {1, 1}, {1, 0}, {0, 0}}};
    const auto excess = [&](glm::ivec2 at) {
        const bool on_grid = at.x >= 0 && at.y >= 0 && at.x < grid.size.x && at.y < grid.size.y;
        return on_grid ? grid.heights[at.y * grid.size.x + at.x] - level : -1.0f;
    };
    // The side of a square is known by the sum of its ends.
    using Side = std::pair<int, int>;
    struct Step {
        glm::vec2 from;
        Side to;
    };
    std::map<Side, Step> steps;
    for (int i = 0; i < (grid.size.x + 1) * (grid.size.y + 1); ++i) {
        const glm::ivec2 first{i % (grid.size.x + 1) - 1, i / (grid.size.x + 1) - 1};
        const auto corner = [&](int number) { return first + round_square[number % 4]; };
        const auto side = [&](int number) {
            const glm::ivec2 sum = corner(number) + corner(number + 1);
            return Side{sum.x, sum.y};
        };
        for (int out = 0; out < 4; ++out) {
            const float high = excess(corner(out));
            const float low = excess(corner(out + 1));
            if (high <= 0.0f || low > 0.0f) continue;
            int in = out + 1;
            while (excess(corner(in + 1)) <= 0.0f) ++in;
            const float share = std::clamp(high / (high - low), 0.02f, 0.98f);
            steps[side(out)] = {glm::mix(point_of(grid, corner(out)), point_of(grid, corner(out + 1)), share),
                                side(in)};
        }
    }
    std::vector<geo::Line> rings;
    while (!steps.empty()) {
        geo::Line& ring = rings.emplace_back();
        for (auto step = steps.begin(); step != steps.end();) {
            ring.push_back(step->second.from);
            const Side next = step->second.to;
            steps.erase(step);
            step = steps.find(next);
        }
    }
    return rings;
}

}  // namespace swathe::city::ground
