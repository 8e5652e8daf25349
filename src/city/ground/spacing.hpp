#pragma once

#include <map>

#include "geo/shapes.hpp"

namespace swathe::city::ground {

// Keeps things that are added one by one apart.
class Spacing {
public:
    // No gap that is asked for may be greater than `widest`.
    explicit Spacing(float widest) : cell_(widest) {}

    [[nodiscard]] bool is_free(glm::vec2 point, float gap) const {
        const glm::ivec2 cell = glm::floor(point / cell_);
        for (int i = 0; i < 9; ++i) {
            const auto found = taken_.find({cell.x + i % 3 - 1, cell.y + i / 3 - 1});
            if (found == taken_.end()) continue;
            if (std::ranges::any_of(found->second,
                                    [&](glm::vec2 other) { return glm::distance(point, other) < gap; }))
                return false;
        }
        return true;
    }
    void take(glm::vec2 point) {
        const glm::ivec2 cell = glm::floor(point / cell_);
        taken_[{cell.x, cell.y}].push_back(point);
    }
    [[nodiscard]] geo::Line all() const {
        geo::Line points;
        for (const auto& cell : taken_) points.insert(points.end(), cell.second.begin(), cell.second.end());
        return points;
    }

private:
    float cell_;
    std::map<std::pair<int, int>, geo::Line> taken_;
};

}  // namespace swathe::city::ground
