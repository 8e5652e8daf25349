#pragma once

#include <span>

#include "core/function_ref.hpp"
#include "xr/readings.hpp"
#include "xr/runtime.hpp"

namespace swathe::xr {

enum class Presence : std::uint8_t {
    idle,     // no frames are wanted yet, or any more
    hidden,   // frames go on, but nobody sees them
    visible,  // behind the runtime's own menu
    focused,
    ended,  // by the player or the runtime
    lost    // the runtime or the headset has gone, and trouble() says how
};

// An OpenXR session on the current OpenGL context, which is current again after every call. Each frame:
// poll(), begin_frame(), and if that gave readings, end_frame(). Once it is made, no call throws: a failure
// makes it `lost`, and every later call does nothing.
class Headset {
public:
    // Throws InputError. The runtime and the context must outlive it.
    explicit Headset(const Runtime& runtime);
    // Asks the runtime to end the session, and sees that through.
    ~Headset();
    Headset(const Headset&) = delete;
    Headset& operator=(const Headset&) = delete;

    Presence poll();
    // Waits for the runtime's word. There are no readings, and there is no wait, while it wants no frames.
    [[nodiscard]] std::optional<Readings> begin_frame();
    // `paint` is called only if the frame will be seen, with views that are located afresh. The framebuffers
    // are the runtime's again when it returns, so mirror them from inside it.
    void end_frame(FunctionRef<void(std::span<const Eye, 2>)> paint);

    // `hand` is 0 for the left. `strength` is from 0 to 1.
    void vibrate(std::size_t hand, float strength, float seconds);
    [[nodiscard]] std::string trouble() const;

private:
    class Session;
    std::unique_ptr<Session> session_;
};

}  // namespace swathe::xr
