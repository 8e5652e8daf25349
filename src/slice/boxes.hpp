#pragma once

#include "core/geometry.hpp"

namespace swathe::slice {

[[nodiscard]] inline bool is_empty(const Bounds& box) {
    return box.min.x > box.max.x;
}
[[nodiscard]] inline float diagonal(const Bounds& box) {
    return glm::distance(box.min, box.max);
}
[[nodiscard]] inline Bounds joined(const Bounds& a, const Bounds& b) {
    return {glm::min(a.min, b.min), glm::max(a.max, b.max)};
}
// 0 if they overlap.
[[nodiscard]] inline float gap(const Bounds& a, const Bounds& b) {
    return glm::length(glm::max(glm::max(a.min - b.max, b.min - a.max), 0.0f));
}

}  // namespace swathe::slice
