#pragma once

#include <span>

#include "core/function_ref.hpp"
#include "xr/readings.hpp"
#include "xr/swapchain.hpp"

namespace swathe::xr {

using Paint = FunctionRef<void(std::span<const Eye, 2>)>;

// The layer that the headset shows: a picture for each eye, and where each was drawn from. Calls throw
// Failure.
class Projection {
public:
    // It takes the best format that the runtime will really give.
    Projection(const Context& context, XrSession session, glm::ivec2 size);

    // The layer to submit, or null for none. If the runtime has no images to spare it is the last one again,
    // which the runtime turns to suit the head.
    [[nodiscard]] const XrCompositionLayerBaseHeader* draw(XrSpace space, XrTime time, Paint paint);
    // After a gap, the last picture is too old to show again.
    void forget() { layer_.space = XR_NULL_HANDLE; }

private:
    [[nodiscard]] bool locate_eyes(XrSpace space, XrTime time, std::span<Eye, 2> eyes);
    [[nodiscard]] const XrCompositionLayerBaseHeader* layer() const;

    const Context& context_;
    XrSession session_;
    glm::ivec2 size_;
    std::array<std::optional<Swapchain>, 2> swapchains_;
    std::array<XrCompositionLayerProjectionView, 2> views_{};
    XrCompositionLayerProjection layer_{XR_TYPE_COMPOSITION_LAYER_PROJECTION};
};

}  // namespace swathe::xr
