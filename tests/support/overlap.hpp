#pragma once

#include <vector>

#include "core/math.hpp"

namespace swathe::test {

// The share of agents that overlap another by more than a quarter of their width.
// It uses none of the crowd's code, so that it can judge the crowd.
inline float overlapping_share(std::vector<glm::vec3> feet, float radius) {
    const float too_near = 1.5f * radius;
    std::ranges::sort(feet, {}, [](glm::vec3 point) { return point.x; });
    std::vector<bool> overlaps(feet.size());
    for (std::size_t i = 0; i < feet.size(); ++i) {
        for (std::size_t j = i + 1; j < feet.size() && feet[j].x - feet[i].x < too_near; ++j) {
            const glm::vec3 offset = feet[j] - feet[i];
            if (std::abs(offset.y) < 1.0f && glm::length(horizontal(offset)) < too_near)
                overlaps[i] = overlaps[j] = true;
        }
    }
    return static_cast<float>(std::count(overlaps.begin(), overlaps.end(), true)) /
           static_cast<float>(feet.size());
}

}  // namespace swathe::test
