#include "xr/headset.hpp"

#include <chrono>
#include <thread>
#include <utility>

#include "core/error.hpp"
#include "xr/controllers.hpp"
#include "xr/life_cycle.hpp"
#include "xr/projection.hpp"
#include "xr/user_presence.hpp"

namespace swathe::xr {

// The session and all that belongs to it. Its calls throw, and attempt() turns that into trouble.
class Headset::Session {
public:
    Session(const Runtime::Handles& runtime, const Context& context)
        : runtime_(runtime),
          context_(context),
          handle_(context_.create_session(runtime)),
          life_(handle_.get()),
          room_(handle_.get()),
          controllers_(runtime.instance.get(), handle_.get()),
          projection_(context_, handle_.get(), runtime.eye_size) {}

    void poll();
    [[nodiscard]] std::optional<Readings> begin_frame();
    void end_frame(Paint paint);
    void vibrate(std::size_t hand, float strength, float seconds) const;
    void leave() noexcept;

    void attempt(FunctionRef<void()> step) noexcept;
    [[nodiscard]] Presence presence() const { return trouble_.empty() ? life_.presence() : Presence::lost; }
    [[nodiscard]] const std::string& trouble() const { return trouble_; }
    [[nodiscard]] const Context& context() const { return context_; }

private:
    void handle(const XrEventDataBuffer& event);
    void submit(const XrCompositionLayerBaseHeader* layer);

    const Runtime::Handles& runtime_;
    Context context_;
    Owned<XrSession, xrDestroySession> handle_;
    LifeCycle life_;
    Room room_;
    Controllers controllers_;
    Projection projection_;
    std::optional<XrFrameState> frame_;  // that has been begun
    std::optional<XrTime> first_time_;
    std::string trouble_;
    bool runtime_failed_ = false, taken_off_ = false;
};

void Headset::Session::attempt(FunctionRef<void()> step) noexcept {
    if (!trouble_.empty()) return;
    try {
        step();
    } catch (const Failure& failure) {
        trouble_ = failure.what();
        runtime_failed_ = true;
    } catch (const std::exception& error) {
        trouble_ = std::string("a frame could not be drawn: ") + error.what();
    }
}

void Headset::Session::poll() {
    const ContextGuard guard(context_);
    // A stop is the last event taken, so that the caller sees it even if the session is ready again at once.
    const bool was_running = life_.running();
    while (life_.running() || !was_running) {
        XrEventDataBuffer event{XR_TYPE_EVENT_DATA_BUFFER};
        if (check(xrPollEvent(runtime_.instance.get(), &event), "xrPollEvent") == XR_EVENT_UNAVAILABLE) {
            life_.catch_up();
            break;
        }
        handle(event);
    }
    if (life_.running()) return;
    frame_.reset();
    projection_.forget();
}

void Headset::Session::handle(const XrEventDataBuffer& event) {
    if (event.type == UserPresenceChanged::tag)
        taken_off_ = reinterpret_cast<const UserPresenceChanged&>(event).present == XR_FALSE;
    switch (event.type) {
        case XR_TYPE_EVENT_DATA_SESSION_STATE_CHANGED: {
            const auto& change = reinterpret_cast<const XrEventDataSessionStateChanged&>(event);
            if (change.session == handle_.get()) life_.enter(change.state);
            break;
        }
        case XR_TYPE_EVENT_DATA_REFERENCE_SPACE_CHANGE_PENDING:
            room_.expect(reinterpret_cast<const XrEventDataReferenceSpaceChangePending&>(event));
            break;
        case XR_TYPE_EVENT_DATA_INTERACTION_PROFILE_CHANGED: controllers_.profiles_changed(); break;
        case XR_TYPE_EVENT_DATA_EVENTS_LOST:
            life_.events_were_lost();
            controllers_.profiles_changed();
            break;
        case XR_TYPE_EVENT_DATA_INSTANCE_LOSS_PENDING: throw Failure("the runtime is shutting down");
        default: break;
    }
}

std::optional<Readings> Headset::Session::begin_frame() {
    if (!life_.running()) return std::nullopt;
    const ContextGuard guard(context_);
    const XrFrameWaitInfo wait{XR_TYPE_FRAME_WAIT_INFO};
    XrFrameState frame{XR_TYPE_FRAME_STATE};
    check(xrWaitFrame(handle_.get(), &wait, &frame), "xrWaitFrame");
    // XR_FRAME_DISCARDED says only that the last frame was never ended. This one is as good as any.
    const XrFrameBeginInfo begin{XR_TYPE_FRAME_BEGIN_INFO};
    context_.make_current();
    check(xrBeginFrame(handle_.get(), &begin), "xrBeginFrame");
    frame_ = frame;

    const XrTime time = frame.predictedDisplayTime;
    if (!first_time_) first_time_ = time;
    Readings readings{.time = static_cast<double>(time - *first_time_) / one_second,
                      .period = static_cast<double>(frame.predictedDisplayPeriod) / one_second,
                      .taken_off = std::exchange(taken_off_, false)};
    room_.read(time, readings);
    life_.note_input(controllers_.read(room_, time, readings));
    return readings;
}

void Headset::Session::end_frame(Paint paint) {
    if (!frame_) return;
    if (!frame_->shouldRender) projection_.forget();
    submit(frame_->shouldRender ? projection_.draw(room_.space(), frame_->predictedDisplayTime, paint)
                                : nullptr);
}

void Headset::Session::submit(const XrCompositionLayerBaseHeader* layer) {
    const XrFrameEndInfo info{.type = XR_TYPE_FRAME_END_INFO,
                              .displayTime = frame_->predictedDisplayTime,
                              .environmentBlendMode = runtime_.blend_mode,
                              .layerCount = layer != nullptr ? 1U : 0U,
                              .layers = layer != nullptr ? &layer : nullptr};
    frame_.reset();
    const ContextGuard guard(context_);
    check(xrEndFrame(handle_.get(), &info), "xrEndFrame");
}

void Headset::Session::vibrate(std::size_t hand, float strength, float seconds) const {
    if (life_.presence() != Presence::focused) return;
    const ContextGuard guard(context_);
    controllers_.vibrate(hand, strength, seconds);
}

// Nothing here blocks, and a runtime that does not answer in time has its session destroyed as it stands,
// which is allowed in any state.
void Headset::Session::leave() noexcept {
    using namespace std::chrono_literals;
    if (runtime_failed_ || !life_.running()) return;
    trouble_.clear();
    attempt([this] {
        if (frame_) submit(nullptr);
        check(xrRequestExitSession(handle_.get()), "xrRequestExitSession");
        const auto deadline = std::chrono::steady_clock::now() + 500ms;
        for (poll(); life_.presence() != Presence::ended && std::chrono::steady_clock::now() < deadline;
             poll())
            std::this_thread::sleep_for(2ms);
    });
}

Headset::Headset(const Runtime& runtime) {
    const Context context;
    const ContextGuard guard(context);
    try {
        session_ = std::make_unique<Session>(runtime.handles(), context);
    } catch (const Failure& failure) {
        throw InputError("OpenXR", "no session can be started (" + std::string(failure.what()) + ")",
                         "close other VR programs, restart the runtime, and run both on the headset's GPU");
    }
}

Headset::~Headset() {
    const Context context = session_->context();
    const ContextGuard guard(context);
    session_->leave();
    session_.reset();
}

Presence Headset::poll() {
    session_->attempt([this] { session_->poll(); });
    return session_->presence();
}

std::optional<Readings> Headset::begin_frame() {
    std::optional<Readings> readings;
    session_->attempt([&] { readings = session_->begin_frame(); });
    return readings;
}

void Headset::end_frame(FunctionRef<void(std::span<const Eye, 2>)> paint) {
    session_->attempt([&] { session_->end_frame(paint); });
}

void Headset::vibrate(std::size_t hand, float strength, float seconds) {
    session_->attempt([&] { session_->vibrate(hand, strength, seconds); });
}

std::string Headset::trouble() const {
    return session_->trouble();
}

}  // namespace swathe::xr
