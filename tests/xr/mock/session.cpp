#include <ctime>
#include <utility>

#include "xr/mock/mock.hpp"

namespace swathe::mock {
namespace {

void announce(XrSessionState state) {
    session().state = state;
    post(XrEventDataSessionStateChanged{XR_TYPE_EVENT_DATA_SESSION_STATE_CHANGED, nullptr,
                                        reinterpret_cast<XrSession>(&session()), state,
                                        world().time_of(world().frames_waited)});
}

XrResult create_session(XrInstance, const XrSessionCreateInfo* info, XrSession* handle) {
    demand(world().is("asked for requirements"), XR_ERROR_GRAPHICS_REQUIREMENTS_CALL_MISSING,
           "the graphics requirements must be asked for first");
    demand(!world().session, XR_ERROR_LIMIT_REACHED, "there may be only one session");
    *handle = reinterpret_cast<XrSession>(&world().session.emplace());
    bind_graphics(info->next);
    announce(XR_SESSION_STATE_IDLE);
    return XR_SUCCESS;
}

XrResult destroy_session(XrSession) {
    log(session().state == XR_SESSION_STATE_EXITING ? "xrDestroySession after EXITING" : "xrDestroySession");
    world().session.reset();
    world().events.clear();
    return XR_SUCCESS;
}

// Once events have been lost, a program cannot know the state, and may try a call that is then refused.
bool in_state(XrSessionState state, XrResult otherwise) {
    const bool excused = world().traits.erase("lost events") > 0;
    demand(session().state == state || excused, otherwise, "the session is not in the state for this");
    return session().state == state;
}

XrResult begin_session(XrSession, const XrSessionBeginInfo*) {
    demand(!session().running, XR_ERROR_SESSION_RUNNING, "the session is running already");
    if (!in_state(XR_SESSION_STATE_READY, XR_ERROR_SESSION_NOT_READY)) return XR_ERROR_SESSION_NOT_READY;
    log("xrBeginSession");
    session().running = true;
    session().waited = session().begun = false;
    return XR_SUCCESS;
}

XrResult end_session(XrSession) {
    Session& now = running_session();
    if (!in_state(XR_SESSION_STATE_STOPPING, XR_ERROR_SESSION_NOT_STOPPING))
        return XR_ERROR_SESSION_NOT_STOPPING;
    log("xrEndSession");
    now.running = now.begun = false;
    announce(XR_SESSION_STATE_IDLE);
    if (now.exiting) announce(XR_SESSION_STATE_EXITING);
    return XR_SUCCESS;
}

XrResult request_exit(XrSession) {
    running_session().exiting = true;
    log(session().begun ? "xrRequestExitSession in a frame" : "xrRequestExitSession");
    if (!world().is("ignore-exit")) move_to(XR_SESSION_STATE_STOPPING);
    return XR_SUCCESS;
}

XrResult poll_event(XrInstance, XrEventDataBuffer* event) {
    World& here = world();
    demand(event->type == XR_TYPE_EVENT_DATA_BUFFER, XR_ERROR_VALIDATION_FAILURE, "the buffer must be reset");
    take_due_steps();
    if (here.events.empty() && here.session && session().state == XR_SESSION_STATE_IDLE &&
        session().idle_polls-- <= 0)
        announce(XR_SESSION_STATE_READY);
    if (here.events.empty()) return XR_EVENT_UNAVAILABLE;
    *event = here.events.front();
    here.events.pop_front();
    if (event->type == XR_TYPE_EVENT_DATA_EVENTS_LOST) here.traits.insert("lost events");
    return XR_SUCCESS;
}

XrResult wait_frame(XrSession, const XrFrameWaitInfo*, XrFrameState* state) {
    Session& now = running_session();
    demand(!now.waited, XR_ERROR_CALL_ORDER_INVALID, "it would block until the last frame is begun");
    take_due_steps();
    const timespec period{0, world().period};
    if (world().is("paced")) nanosleep(&period, nullptr);
    now.waited = true;
    now.shown = now.state == XR_SESSION_STATE_VISIBLE || now.state == XR_SESSION_STATE_FOCUSED;
    state->predictedDisplayTime = world().time_of(world().frames_waited++);
    state->predictedDisplayPeriod = world().period;
    state->shouldRender = now.shown;
    return now.state == XR_SESSION_STATE_LOSS_PENDING ? XR_SESSION_LOSS_PENDING : XR_SUCCESS;
}

XrResult begin_frame(XrSession, const XrFrameBeginInfo*) {
    demand(std::exchange(running_session().waited, false), XR_ERROR_CALL_ORDER_INVALID,
           "xrWaitFrame must come first");
    if (!std::exchange(session().begun, true)) return XR_SUCCESS;
    log("discarded");
    return XR_FRAME_DISCARDED;
}

XrResult end_frame(XrSession, const XrFrameEndInfo* info) {
    demand(std::exchange(running_session().begun, false), XR_ERROR_CALL_ORDER_INVALID,
           "xrBeginFrame must come first");
    demand(info->displayTime == world().time_of(world().frames_waited - 1), XR_ERROR_TIME_INVALID,
           "the time must be the one predicted");
    demand(info->environmentBlendMode == XR_ENVIRONMENT_BLEND_MODE_OPAQUE,
           XR_ERROR_ENVIRONMENT_BLEND_MODE_UNSUPPORTED, "the real room must be hidden");
    composite(*info);
    log("layers " + std::to_string(info->layerCount));
    ++world().frames_ended;
    if (session().state == XR_SESSION_STATE_READY) move_to(XR_SESSION_STATE_FOCUSED);
    return XR_SUCCESS;
}

}  // namespace

Session& session() {
    demand(world().session.has_value(), XR_ERROR_HANDLE_INVALID, "there is no session");
    return *world().session;
}

Session& running_session() {
    demand(session().running, XR_ERROR_SESSION_NOT_RUNNING, "the session is not running");
    return session();
}

// By way of each state between. READY to FOCUSED are numbered in order.
void move_to(XrSessionState state) {
    const XrSessionState& now = session().state;
    if (state == XR_SESSION_STATE_LOSS_PENDING) return announce(state);
    if (now < XR_SESSION_STATE_READY || now > XR_SESSION_STATE_FOCUSED) return;
    const XrSessionState rung = state == XR_SESSION_STATE_STOPPING ? XR_SESSION_STATE_SYNCHRONIZED : state;
    while (now != rung) announce(static_cast<XrSessionState>(now + (now < rung ? 1 : -1)));
    if (state != rung) announce(state);
}

Calls session_calls() {
    return {entry<create_session>("xrCreateSession"),
            entry<destroy_session>("xrDestroySession"),
            entry<begin_session>("xrBeginSession"),
            entry<end_session>("xrEndSession"),
            entry<request_exit>("xrRequestExitSession"),
            entry<poll_event>("xrPollEvent"),
            entry<wait_frame>("xrWaitFrame"),
            entry<begin_frame>("xrBeginFrame"),
            entry<end_frame>("xrEndFrame")};
}

}  // namespace swathe::mock
