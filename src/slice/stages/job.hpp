#pragma once

#include "slice/slicer.hpp"

namespace swathe::slice {

inline constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

// What every stage of one cut is given.
struct Job {
    const Body& body;
    Pose pose;  // never empty
    Cut cut;
    glm::vec3 right, ahead;  // the plane's axes, anticlockwise from above

    [[nodiscard]] glm::vec2 flatten(glm::vec3 position) const {
        return {glm::dot(position - cut.plane.point, right), glm::dot(position - cut.plane.point, ahead)};
    }
};

}  // namespace swathe::slice
