#include "xr/life_cycle.hpp"

#include <utility>

namespace swathe::xr {

void LifeCycle::enter(XrSessionState state) {
    state_ = state;
    unsure_ = false;
    given_input_ = state == XR_SESSION_STATE_FOCUSED;
    if (state == XR_SESSION_STATE_READY && !running_) check(begin(), "xrBeginSession");
    if (state == XR_SESSION_STATE_STOPPING && running_) check(end(), "xrEndSession");
    if (state == XR_SESSION_STATE_EXITING) running_ = false;
    if (state == XR_SESSION_STATE_LOSS_PENDING) throw Failure("the runtime has lost the headset");
}

// OpenXR cannot be asked for the state, but it refuses these calls harmlessly in the wrong one.
void LifeCycle::catch_up() {
    if (!std::exchange(behind_, false) || !unsure_) return;
    const bool stopping = running_;
    const XrResult result = stopping ? end() : begin();
    if (result != XR_ERROR_SESSION_NOT_STOPPING && result != XR_ERROR_SESSION_NOT_READY)
        check(result, stopping ? "xrEndSession" : "xrBeginSession");
}

Presence LifeCycle::presence() const {
    if (state_ == XR_SESSION_STATE_EXITING) return Presence::ended;
    if (!running_) return Presence::idle;
    const bool focused = state_ == XR_SESSION_STATE_FOCUSED;
    if (given_input_ && (focused || unsure_)) return Presence::focused;
    return focused || state_ == XR_SESSION_STATE_VISIBLE ? Presence::visible : Presence::hidden;
}

XrResult LifeCycle::begin() {
    const XrSessionBeginInfo info{.type = XR_TYPE_SESSION_BEGIN_INFO, .primaryViewConfigurationType = stereo};
    const XrResult result = xrBeginSession(session_, &info);
    running_ = XR_SUCCEEDED(result);
    return result;
}

XrResult LifeCycle::end() {
    const XrResult result = xrEndSession(session_);
    running_ = XR_FAILED(result);
    return result;
}

}  // namespace swathe::xr
