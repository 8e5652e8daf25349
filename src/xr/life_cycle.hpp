#pragma once

#include "xr/calls.hpp"
#include "xr/headset.hpp"

namespace swathe::xr {

// Follows a session's state, and begins and ends it when the runtime asks. Calls throw Failure.
class LifeCycle {
public:
    explicit LifeCycle(XrSession session) : session_(session) {}

    void enter(XrSessionState state);
    // Any of them may have been a change of state.
    void events_were_lost() { unsure_ = behind_ = true; }
    // Call when there are no more events. If some were lost, it tries what they may have asked for.
    void catch_up();
    // xrSyncActions knows of a change of focus before its event comes, and even if that is lost.
    void note_input(bool given) { given_input_ = given; }

    // Between xrBeginSession and xrEndSession, when frames are wanted.
    [[nodiscard]] bool running() const { return running_; }
    [[nodiscard]] Presence presence() const;

private:
    [[nodiscard]] XrResult begin();
    [[nodiscard]] XrResult end();

    XrSession session_;
    XrSessionState state_ = XR_SESSION_STATE_IDLE;
    bool running_ = false, given_input_ = false;
    bool unsure_ = false;  // of the state, from a loss of events until the next change
    bool behind_ = false;  // and catch_up() has yet to act on it
};

}  // namespace swathe::xr
