#pragma once

#include "xr/calls.hpp"
#include "xr/runtime.hpp"

namespace swathe::xr {

struct Runtime::Handles {
    struct Dismisser {
        PFN_xrDestroyDebugUtilsMessengerEXT destroy;
        void operator()(XrDebugUtilsMessengerEXT messenger) const { destroy(messenger); }
    };

    Owned<XrInstance, xrDestroyInstance> instance;
    std::unique_ptr<XrDebugUtilsMessengerEXT_T, Dismisser> messenger;
    XrSystemId system = XR_NULL_SYSTEM_ID;
    XrEnvironmentBlendMode blend_mode = XR_ENVIRONMENT_BLEND_MODE_OPAQUE;
    glm::ivec2 eye_size{0};
    bool takes_egl = false;
    std::string description;
};

}  // namespace swathe::xr
