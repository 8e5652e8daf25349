#include "xr/runtime.hpp"

#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "core/error.hpp"
#include "core/held_stderr.hpp"
#include "xr/handles.hpp"
#include "xr/opengl.hpp"
#include "xr/user_presence.hpp"

namespace swathe::xr {
namespace {

std::vector<XrExtensionProperties> offered_extensions() {
    try {
        return enumerate<XrExtensionProperties>(
            "xrEnumerateInstanceExtensionProperties",
            [](auto... list) { return xrEnumerateInstanceExtensionProperties(nullptr, list...); },
            {XR_TYPE_EXTENSION_PROPERTIES});
    } catch (const Failure&) {
        if (const char* manifest = std::getenv("XR_RUNTIME_JSON"); manifest != nullptr && *manifest != '\0') {
            throw InputError(
                "OpenXR", "no runtime can be loaded from " + std::string(manifest),
                "set XR_RUNTIME_JSON to a runtime's manifest, or unset it to use the active one");
        }
        throw InputError("OpenXR", "no runtime is active",
                         "install SteamVR, Monado or WiVRn, start it and make it the active OpenXR runtime, "
                         "or play without --vr");
    }
}

XrInstance create_instance(const std::vector<const char*>& extensions) {
    XrInstanceCreateInfo info{XR_TYPE_INSTANCE_CREATE_INFO};
    put_text(info.applicationInfo.applicationName, "Swathe");
    info.applicationInfo.apiVersion = XR_MAKE_VERSION(1, 0, 0);
    info.enabledExtensionCount = static_cast<std::uint32_t>(extensions.size());
    info.enabledExtensionNames = extensions.data();
    XrInstance instance = XR_NULL_HANDLE;
    const XrResult result = xrCreateInstance(&info, &instance);
    if (result == XR_ERROR_API_LAYER_NOT_PRESENT) {
        throw InputError("OpenXR", "a layer in XR_ENABLE_API_LAYERS is not installed",
                         "install it, or unset that variable");
    }
    if (XR_FAILED(result)) {
        throw InputError("OpenXR", "the runtime does not answer (" + name_of(result) + ")",
                         "start SteamVR, Monado or WiVRn with the headset connected, or play without --vr");
    }
    return instance;
}

XrSystemId find_headset(XrInstance instance, const std::string& runtime) {
    const XrSystemGetInfo info{.type = XR_TYPE_SYSTEM_GET_INFO,
                               .formFactor = XR_FORM_FACTOR_HEAD_MOUNTED_DISPLAY};
    XrSystemId system = XR_NULL_SYSTEM_ID;
    const XrResult result = xrGetSystem(instance, &info, &system);
    if (result == XR_ERROR_FORM_FACTOR_UNAVAILABLE || result == XR_ERROR_FORM_FACTOR_UNSUPPORTED) {
        throw InputError("OpenXR", runtime + " finds no headset",
                         "connect one and switch it on, or play without --vr");
    }
    check(result, "xrGetSystem");
    return system;
}

// One size serves both eyes, so that they can share the renderer's targets.
glm::ivec2 choose_eye_size(XrInstance instance, XrSystemId system) {
    const auto eyes = enumerate<XrViewConfigurationView>(
        "xrEnumerateViewConfigurationViews",
        [&](auto... list) { return xrEnumerateViewConfigurationViews(instance, system, stereo, list...); },
        {XR_TYPE_VIEW_CONFIGURATION_VIEW});
    glm::uvec2 wanted{1}, most{~0U};
    for (const XrViewConfigurationView& eye : eyes) {
        wanted = glm::max(wanted, {eye.recommendedImageRectWidth, eye.recommendedImageRectHeight});
        most = glm::min(most, {eye.maxImageRectWidth, eye.maxImageRectHeight});
    }
    return glm::min(wanted, most);
}

// The game hides the real room wherever the headset can.
XrEnvironmentBlendMode choose_blend_mode(XrInstance instance, XrSystemId system) {
    const auto modes = enumerate<XrEnvironmentBlendMode>(
        "xrEnumerateEnvironmentBlendModes",
        [&](auto... list) { return xrEnumerateEnvironmentBlendModes(instance, system, stereo, list...); });
    constexpr XrEnvironmentBlendMode opaque = XR_ENVIRONMENT_BLEND_MODE_OPAQUE;
    return modes.empty() || std::ranges::count(modes, opaque) > 0 ? opaque : modes.front();
}

XrBool32 print_message(XrDebugUtilsMessageSeverityFlagsEXT, XrDebugUtilsMessageTypeFlagsEXT,
                       const XrDebugUtilsMessengerCallbackDataEXT* data, void*) {
    std::fprintf(stderr, "swathe: OpenXR: %s: %s\n",
                 data->functionName != nullptr ? data->functionName : "runtime", data->message);
    return XR_FALSE;
}

void listen_for_messages(Runtime::Handles& handles) {
    XrInstance instance = handles.instance.get();
    const auto create =
        extension_function<PFN_xrCreateDebugUtilsMessengerEXT>(instance, "xrCreateDebugUtilsMessengerEXT");
    const auto destroy =
        extension_function<PFN_xrDestroyDebugUtilsMessengerEXT>(instance, "xrDestroyDebugUtilsMessengerEXT");
    const XrDebugUtilsMessengerCreateInfoEXT info{
        .type = XR_TYPE_DEBUG_UTILS_MESSENGER_CREATE_INFO_EXT,
        .messageSeverities =
            XR_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT | XR_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT,
        .messageTypes = XR_DEBUG_UTILS_MESSAGE_TYPE_GENERAL_BIT_EXT |
                        XR_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT |
                        XR_DEBUG_UTILS_MESSAGE_TYPE_CONFORMANCE_BIT_EXT,
        .userCallback = print_message};
    XrDebugUtilsMessengerEXT messenger = XR_NULL_HANDLE;
    if (XR_SUCCEEDED(create(instance, &info, &messenger))) handles.messenger = {messenger, {destroy}};
}

void meet_headset(Runtime::Handles& handles) {
    XrInstance instance = handles.instance.get();
    XrInstanceProperties runtime{XR_TYPE_INSTANCE_PROPERTIES};
    check(xrGetInstanceProperties(instance, &runtime), "xrGetInstanceProperties");
    handles.system = find_headset(instance, runtime.runtimeName);
    XrSystemProperties headset{XR_TYPE_SYSTEM_PROPERTIES};
    check(xrGetSystemProperties(instance, handles.system, &headset), "xrGetSystemProperties");
    handles.description = std::string(headset.systemName) + " on " + runtime.runtimeName;
    handles.eye_size = choose_eye_size(instance, handles.system);
    handles.blend_mode = choose_blend_mode(instance, handles.system);
}

}  // namespace

Runtime::Runtime() : handles_(std::make_unique<Handles>()) {
    // Otherwise the loader and the runtime print a screenful of their own ahead of our one message.
    HeldStderr chatter("XR_LOADER_DEBUG");

    const std::vector<XrExtensionProperties> offered = offered_extensions();
    std::vector<const char*> enabled;
    const auto enable = [&](const char* name) {
        const bool there = std::ranges::any_of(offered, [name](const auto& extension) {
            return std::string_view(name) == extension.extensionName;
        });
        if (there) enabled.push_back(name);
        return there;
    };
    if (!enable(XR_KHR_OPENGL_ENABLE_EXTENSION_NAME)) {
        throw InputError("OpenXR", "the active runtime cannot show OpenGL (it lacks XR_KHR_opengl_enable)",
                         "make SteamVR, Monado or WiVRn the active one, or play without --vr");
    }
    handles_->takes_egl = enable(XR_MNDX_EGL_ENABLE_EXTENSION_NAME);
    enable(user_presence_extension);
    const bool has_messages = enable(XR_EXT_DEBUG_UTILS_EXTENSION_NAME);
    handles_->instance.reset(create_instance(enabled));
    try {
        meet_headset(*handles_);
        // Only now, or a missing headset would be reported twice.
        if (has_messages) listen_for_messages(*handles_);
    } catch (const Failure& failure) {
        throw InputError("OpenXR", failure.what(), "restart the runtime with the headset connected");
    }
    chatter.pass_on();
}

Runtime::~Runtime() = default;

std::string Runtime::description() const {
    return handles_->description;
}

bool Runtime::takes_egl() const {
    return handles_->takes_egl;
}

}  // namespace swathe::xr
