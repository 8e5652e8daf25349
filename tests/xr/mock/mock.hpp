#pragma once

#include <deque>
#include <fstream>
#include <list>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "core/function_ref.hpp"
#include "core/transform.hpp"
#include "xr/opengl.hpp"
#include "xr/user_presence.hpp"

// What the parts of the mock runtime share. runtime.cpp says how to use it.
namespace swathe::mock {

struct Violation {
    XrResult result;
    std::string rule;
};

inline void demand(bool kept, XrResult result, const std::string& rule) {
    if (!kept) throw Violation{result, rule};
}

// A head or a hand.
struct Body {
    Transform from, to = from;
    int start = 0, frames = 0;
    std::string tracking = "find";
};

struct Action {
    XrActionType type;
    std::string name, label;
    std::vector<XrPath> hands;
};

struct Space {
    XrReferenceSpaceType type = XR_REFERENCE_SPACE_TYPE_MAX_ENUM;
    const Action* action = nullptr;
    XrPath hand = XR_NULL_PATH;
};

struct Swapchain {
    GLenum format;
    glm::ivec2 size;
    std::array<GLuint, 3> images{};
    int acquired = 0, waited = 0, released = 0;  // how many times
    std::array<XrView, 2> views{};               // as last located when an image was released
};

struct Session {
    XrSessionState state = XR_SESSION_STATE_IDLE;
    bool running = false, exiting = false, waited = false, begun = false, attached = false;
    bool shown = false;  // whether this frame is to be drawn
    int idle_polls = 0;
    XrGraphicsBindingOpenGLXlibKHR glx{};
    XrGraphicsBindingEGLMNDX egl{};
    EGLSurface egl_surface = EGL_NO_SURFACE;
    std::list<Space> spaces;
    std::list<Swapchain> swapchains;
    std::array<XrView, 2> views{};
    XrSpace views_space = XR_NULL_HANDLE;
    std::vector<std::pair<const Swapchain*, GLuint>> submitted;  // the last pair of images
    bool synced_in_focus = false;
};

struct World {
    bool exists = false;           // as an instance
    std::set<std::string> traits;  // the steps that hold for good, and the extensions in use
    std::ifstream steps;
    std::deque<std::string> steps_to_come;
    std::optional<int> next_step_due;
    std::string folder;
    std::ofstream log;
    XrDebugUtilsMessengerCreateInfoEXT messenger{};

    std::vector<std::string> formats{"rgba16f", "rgba8", "srgb8_alpha8", "depth"};
    glm::ivec2 eye_size{96, 80};
    XrVersion least_opengl = XR_MAKE_VERSION(3, 3, 0);
    XrDuration period = 1'000'000'000 / 90;
    int frames_waited = 0, frames_ended = 0, stalls = 0;
    std::string next_picture;

    std::optional<Session> session;
    std::deque<XrEventDataBuffer> events;

    std::map<std::string, Body> bodies{{"head", {{{0.0f, 1.6f, 0.0f}}}},
                                       {"left", {{{-0.2f, 1.2f, -0.35f}, look_rotation(0.0f, 60.0f)}}},
                                       {"right", {{{0.2f, 1.2f, -0.35f}, look_rotation(0.0f, 60.0f)}}}};
    Transform local{{0.0f, 1.6f, 0.0f}}, next_local = local;  // on the stage
    XrTime local_moves_at = 0;
    bool stage_works = true;

    std::vector<std::string> paths;
    std::list<Action> actions;
    std::map<std::string, std::vector<XrActionSuggestedBinding>> bindings;  // by profile
    std::string profile_in_hand = "touch", profile = "none";                // and the one announced
    std::map<std::string, glm::vec2> inputs;                                // by whole path

    [[nodiscard]] bool is(const std::string& trait) const { return traits.contains(trait); }
    [[nodiscard]] XrTime time_of(int frame) const { return 7'000'000'000 + frame * period; }
};

// steps.cpp
World& world();
void start_afresh();
void take_due_steps();
void log(const std::string& line);

// session.cpp
Session& session();
Session& running_session();
void move_to(XrSessionState state);

// graphics.cpp
void bind_graphics(const void* binding);
void meddle();
void composite(const XrFrameEndInfo& frame);

// input.cpp
struct Placement {
    XrPosef pose;
    XrSpaceLocationFlags flags;  // which have the same bits as a view's
};
Placement place(const std::string& body, const Transform& offset, XrSpace base, XrTime time);
Transform pose_at(const Body& body, XrTime time);

template <class Event>
void post(const Event& event) {
    reinterpret_cast<Event&>(world().events.emplace_back()) = event;
}

// The object behind a handle, which must still be in its list.
template <class Object>
Object& living(std::list<Object>& objects, const void* handle) {
    for (Object& object : objects) {
        if (&object == handle) return object;
    }
    throw Violation{XR_ERROR_HANDLE_INVALID, "the handle has been destroyed, or never was one"};
}

template <class Object>
XrResult destroy(std::list<Object>& objects, const void* handle) {
    objects.remove_if(
        [doomed = &living(objects, handle)](const Object& object) { return &object == doomed; });
    return XR_SUCCESS;
}

template <class Item>
XrResult hand_over(const std::vector<Item>& items, std::uint32_t capacity, std::uint32_t* count, Item* out) {
    *count = static_cast<std::uint32_t>(items.size());
    if (capacity == 0) return XR_SUCCESS;
    demand(capacity >= items.size(), XR_ERROR_SIZE_INSUFFICIENT, "there must be room for all");
    std::copy(items.begin(), items.end(), out);
    return XR_SUCCESS;
}

// Every call goes through this.
XrResult perform(std::string_view name, FunctionRef<XrResult()> call);

using Calls = std::map<std::string_view, PFN_xrVoidFunction>;
Calls session_calls();
Calls graphics_calls();
Calls input_calls();

template <auto call>
Calls::value_type entry(std::string_view name) {
    static const std::string_view its_name = name;
    const decltype(call) wrapped = [](auto... arguments) {
        return perform(its_name, [&] { return call(arguments...); });
    };
    return {name, reinterpret_cast<PFN_xrVoidFunction>(wrapped)};
}

}  // namespace swathe::mock
