#pragma once

#include <cstdint>

#include "core/function_ref.hpp"
#include "core/geometry.hpp"

namespace swathe::movement {

enum class SurfaceKind : std::uint8_t {
    plain,
    climbable,
    pad,    // throws whoever stands on it upward
    slick,  // cannot be run on or mantled
};

struct Surface {
    Triangle triangle;         // where it is now, at the end of this tick's motion
    glm::vec3 velocity{0.0f};  // m/s over this tick
    SurfaceKind kind = SurfaceKind::plain;
};

// All that movement needs to know about a world.
class TriangleSource {
public:
    virtual ~TriangleSource() = default;

    // Visits at least every triangle that touches `region`, in an order that is the same on every run.
    virtual void for_each_surface(const Bounds& region, FunctionRef<void(const Surface&)> visit) const = 0;
};

}  // namespace swathe::movement
