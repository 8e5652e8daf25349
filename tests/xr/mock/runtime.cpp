// An OpenXR runtime for tests, which the real loader finds by XR_RUNTIME_JSON. It shows nothing, takes GLX
// and EGL, and keeps a clock of its own that moves one period with each frame. A call that breaks the
// specification fails, and is reported on standard error and in the log as a "violation".
//
//   MOCK_XR_STEPS   a file of steps. It is read again as it grows, so a test can steer a running program.
//   MOCK_XR_FOLDER  where to leave xr.log and eyes.ppm, the last pair of pictures; by default, here.
//
// A step is a line, or ends at a semicolon. They are taken in order. One that starts with a number waits for
// that frame, counted from 0, and "+N" waits N frames after the step before it. `#` starts a comment.
//
// What it is like, before the first frame:
//   lack headset | opengl | egl | stage | service
//   need-opengl MAJOR MINOR
//   formats FORMAT...      those offered, out of srgb8_alpha8, rgba16f, rgb10_a2, rgba8 and depth
//   refuse FORMAT | PROFILE
//   size WIDTH HEIGHT      of an eye, which is otherwise 96 by 80
//   rate HZ                otherwise 90
//   see-through            its first blend mode is additive, and the other opaque
//   paced                  frames take their period of real time
//   meddle                 in a session, each call spoils the OpenGL state, and leaves no context current
//   ignore-exit            it never answers xrRequestExitSession
//   sense-wearer           it offers XR_EXT_user_presence, and has the step "take-off"
//
// The session, which by itself has the focus from frame 1:
//   focus | unfocus | hide to FOCUSED, VISIBLE or SYNCHRONIZED
//   stop [POLLS]           to STOPPING, and READY again after being asked for events that many times in vain
//   exit | lose-session | lose-instance
//   fail CALL              from now on, as in "fail xrEndFrame"
//   overflow               the events so far are lost
//   stall WAITS            that many waits for an image time out
//   recentre [FRAMES]      LOCAL moves to the head, that long after the event
//   stage off | on         whether anything can be found in it
//   warn WORDS             a message through XR_EXT_debug_utils
//   picture NAME           saves the next pair of pictures, side by side, as NAME.ppm
//   note WORDS             writes them in the log
//
// The player, on the stage. A PART is head, left or right, and the head starts at 0 1.6 0.
//   PART X Y Z [YAW [PITCH [ROLL]]] [over FRAMES]
//                          in metres and degrees. A hand's is its grip pose, and it aims 60 degrees lower.
//   lose | guess | find PART
//                          it has no pose, one that is only inferred, or a tracked one
//   profile PROFILE        the controllers in hand: touch, as at first, or index, vive, simple or none
//   input PATH X [Y]       as in "input right/a/click 1" and "input left/thumbstick 0 1"
//
// Each line of the log starts with the number of frames ended so far. Besides the calls that begin and end
// things, it has "binding glx|egl", "swapchain FORMAT", "layers COUNT" and "haptic HAND STRENGTH SECONDS".

#include <array>
#include <cstdio>
#include <cstring>

#include "xr/mock/mock.hpp"

namespace swathe::mock {
namespace {

XrResult list_extensions(const char*, std::uint32_t capacity, std::uint32_t* count,
                         XrExtensionProperties* out) {
    std::vector<XrExtensionProperties> offered;
    const auto offer = [&](std::string_view name) {
        name.copy(offered.emplace_back(XR_TYPE_EXTENSION_PROPERTIES).extensionName, name.size());
        offered.back().extensionVersion = 1;
    };
    if (!world().exists) start_afresh();
    if (!world().is("lack opengl")) offer(XR_KHR_OPENGL_ENABLE_EXTENSION_NAME);
    if (!world().is("lack egl")) offer(XR_MNDX_EGL_ENABLE_EXTENSION_NAME);
    if (world().is("sense-wearer")) offer(xr::user_presence_extension);
    offer(XR_EXT_DEBUG_UTILS_EXTENSION_NAME);
    return hand_over(offered, capacity, count, out);
}

XrResult create_instance(const XrInstanceCreateInfo* info, XrInstance* instance) {
    start_afresh();
    if (world().is("lack service")) return XR_ERROR_RUNTIME_FAILURE;
    world().exists = true;
    for (const char* name : std::span(info->enabledExtensionNames, info->enabledExtensionCount))
        world().traits.insert(name);
    *instance = reinterpret_cast<XrInstance>(&world());
    return XR_SUCCESS;
}

XrResult destroy_instance(XrInstance) {
    log("xrDestroyInstance");
    world().exists = false;
    return XR_SUCCESS;
}

XrResult describe_instance(XrInstance, XrInstanceProperties* properties) {
    std::strcpy(properties->runtimeName, "Mock runtime");
    return XR_SUCCESS;
}

XrResult get_system(XrInstance, const XrSystemGetInfo*, XrSystemId* system) {
    *system = 1;
    return world().is("lack headset") ? XR_ERROR_FORM_FACTOR_UNAVAILABLE : XR_SUCCESS;
}

XrResult describe_system(XrInstance, XrSystemId, XrSystemProperties* properties) {
    std::strcpy(properties->systemName, "Mock headset");
    return XR_SUCCESS;
}

XrResult list_views(XrInstance, XrSystemId, XrViewConfigurationType, std::uint32_t capacity,
                    std::uint32_t* count, XrViewConfigurationView* out) {
    const glm::uvec2 size = world().eye_size;
    const XrViewConfigurationView view{
        XR_TYPE_VIEW_CONFIGURATION_VIEW, nullptr, size.x, 4096, size.y, 4096, 1, 1};
    return hand_over({view, view}, capacity, count, out);
}

XrResult list_blend_modes(XrInstance, XrSystemId, XrViewConfigurationType, std::uint32_t capacity,
                          std::uint32_t* count, XrEnvironmentBlendMode* out) {
    std::vector modes{XR_ENVIRONMENT_BLEND_MODE_OPAQUE};
    if (world().is("see-through")) modes.insert(modes.begin(), XR_ENVIRONMENT_BLEND_MODE_ADDITIVE);
    return hand_over(modes, capacity, count, out);
}

XrResult create_messenger(XrInstance, const XrDebugUtilsMessengerCreateInfoEXT* info,
                          XrDebugUtilsMessengerEXT* messenger) {
    world().messenger = *info;
    *messenger = reinterpret_cast<XrDebugUtilsMessengerEXT>(&world().messenger);
    return XR_SUCCESS;
}

XrResult destroy_messenger(XrDebugUtilsMessengerEXT) {
    world().messenger = {};
    return XR_SUCCESS;
}

Calls all_calls() {
    Calls calls{entry<list_extensions>("xrEnumerateInstanceExtensionProperties"),
                entry<create_instance>("xrCreateInstance"),
                entry<destroy_instance>("xrDestroyInstance"),
                entry<describe_instance>("xrGetInstanceProperties"),
                entry<get_system>("xrGetSystem"),
                entry<describe_system>("xrGetSystemProperties"),
                entry<list_views>("xrEnumerateViewConfigurationViews"),
                entry<list_blend_modes>("xrEnumerateEnvironmentBlendModes"),
                entry<create_messenger>("xrCreateDebugUtilsMessengerEXT"),
                entry<destroy_messenger>("xrDestroyDebugUtilsMessengerEXT")};
    for (Calls more : {session_calls(), graphics_calls(), input_calls()}) calls.merge(more);
    return calls;
}

XrResult find_call(XrInstance, const char* name, PFN_xrVoidFunction* function) {
    static const Calls calls = all_calls();
    const auto found = calls.find(name);
    *function = found != calls.end() ? found->second : nullptr;
    return found != calls.end() ? XR_SUCCESS : XR_ERROR_FUNCTION_UNSUPPORTED;
}

}  // namespace

XrResult perform(std::string_view name, FunctionRef<XrResult()> call) {
    XrResult result = XR_ERROR_RUNTIME_FAILURE;
    const bool had_a_session = world().session.has_value();
    try {
        if (world().exists && world().is("fail " + std::string(name))) {
            log(std::string(name) + " fails");
        } else {
            result = call();
        }
    } catch (const Violation& violation) {
        const std::string report = "violation in " + std::string(name) + ": " + violation.rule;
        log(report);
        std::fprintf(stderr, "mock runtime: %s\n", report.c_str());
        result = violation.result;
    }
    if (world().is("meddle") && (had_a_session || world().session)) meddle();
    return result;
}

// As the loader lays it out. OpenXR 1.0.20 has no public header for it.
struct LoaderRequest {
    std::uint32_t type, version;
    std::size_t size;
    std::uint32_t interface_version;
    XrVersion api_version;
    PFN_xrGetInstanceProcAddr find_call;
};

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" [[gnu::visibility("default")]] XrResult xrNegotiateLoaderRuntimeInterface(const void*,
                                                                                     LoaderRequest* request) {
    request->interface_version = 1;
    request->api_version = XR_MAKE_VERSION(1, 0, 0);
    request->find_call = find_call;
    return XR_SUCCESS;
}

}  // namespace swathe::mock
