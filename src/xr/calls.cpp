#include "xr/calls.hpp"

#include <openxr/openxr_reflection.h>

#include <cmath>

namespace swathe::xr {

// xrResultToString needs an instance, and the worst failures leave none.
std::string name_of(XrResult result) {
#define SWATHE_NAME_IF_EQUAL(name, value) \
    if (result == (value)) return #name;
    XR_LIST_ENUM_XrResult(SWATHE_NAME_IF_EQUAL);
#undef SWATHE_NAME_IF_EQUAL
    return "result " + std::to_string(result);
}

XrResult check(XrResult result, std::string_view call) {
    if (XR_FAILED(result) || result == XR_SESSION_LOSS_PENDING)
        throw Failure(std::string(call) + " gave " + name_of(result));
    return result;
}

std::optional<Transform> to_transform(const XrPosef& pose) {
    const glm::vec3 position{pose.position.x, pose.position.y, pose.position.z};
    const glm::quat rotation{pose.orientation.w, pose.orientation.x, pose.orientation.y, pose.orientation.z};
    constexpr float slack = 0.01f;  // beyond which xrEndFrame refuses a rotation
    if (std::isfinite(glm::length(position)) && std::abs(glm::length(rotation) - 1.0f) < slack)
        return Transform{position, glm::normalize(rotation)};
    return std::nullopt;
}

}  // namespace swathe::xr
