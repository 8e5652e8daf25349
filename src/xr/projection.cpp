#include "xr/projection.hpp"

#include <cmath>

namespace swathe::xr {

Projection::Projection(const Context& context, XrSession session, glm::ivec2 size)
    : context_(context), session_(session), size_(size) {
    layer_.viewCount = static_cast<std::uint32_t>(views_.size());
    layer_.views = views_.data();
    // A runtime lists what its compositor takes, and may find only now that OpenGL cannot share it.
    std::string refusal = "the runtime offers no colour format that the game can draw";
    for (const std::int64_t format : usable_formats(session)) {
        try {
            for (std::optional<Swapchain>& swapchain : swapchains_)
                swapchain.emplace(context, session, format, size);
            return;
        } catch (const Failure& failure) {
            refusal = failure.what();
        }
    }
    throw Failure(refusal);
}

const XrCompositionLayerBaseHeader* Projection::draw(XrSpace space, XrTime time, Paint paint) {
    std::array<Eye, 2> eyes;
    {
        const ContextGuard guard(context_);
        if (!swapchains_[0]->ready() || !swapchains_[1]->ready()) return layer();
        // After the wait, since a later prediction is a better one.
        forget();
        if (!locate_eyes(space, time, eyes)) return nullptr;
    }
    paint(eyes);
    const ContextGuard guard(context_);
    for (const std::optional<Swapchain>& swapchain : swapchains_) swapchain->finish();
    for (std::optional<Swapchain>& swapchain : swapchains_) swapchain->release();
    layer_.space = space;
    return layer();
}

bool Projection::locate_eyes(XrSpace space, XrTime time, std::span<Eye, 2> eyes) {
    const XrViewLocateInfo info{.type = XR_TYPE_VIEW_LOCATE_INFO,
                                .viewConfigurationType = stereo,
                                .displayTime = time,
                                .space = space};
    XrViewState state{XR_TYPE_VIEW_STATE};
    std::array<XrView, 2> found{{{XR_TYPE_VIEW}, {XR_TYPE_VIEW}}};
    std::uint32_t count = 0;
    check(xrLocateViews(session_, &info, &state, found.size(), &count, found.data()), "xrLocateViews");
    const XrViewStateFlags valid = XR_VIEW_STATE_POSITION_VALID_BIT | XR_VIEW_STATE_ORIENTATION_VALID_BIT;
    if ((state.viewStateFlags & valid) != valid) return false;

    for (std::size_t side = 0; side < eyes.size(); ++side) {
        const std::optional<Transform> pose = to_transform(found[side].pose);
        if (!pose) return false;
        const XrFovf& field = found[side].fov;
        eyes[side] = {.view = {.eye = *pose,
                               .lower_left = {std::tan(field.angleLeft), std::tan(field.angleDown)},
                               .upper_right = {std::tan(field.angleRight), std::tan(field.angleUp)}},
                      .framebuffer = swapchains_[side]->framebuffer(),
                      .size = size_};
        views_[side] = {.type = XR_TYPE_COMPOSITION_LAYER_PROJECTION_VIEW,
                        .pose = found[side].pose,
                        .fov = field,
                        .subImage = swapchains_[side]->whole()};
    }
    return true;
}

const XrCompositionLayerBaseHeader* Projection::layer() const {
    if (layer_.space == XR_NULL_HANDLE) return nullptr;
    return reinterpret_cast<const XrCompositionLayerBaseHeader*>(&layer_);
}

}  // namespace swathe::xr
