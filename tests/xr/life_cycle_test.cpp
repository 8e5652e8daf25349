#include <doctest/doctest.h>

#include "xr/rig.hpp"

using namespace swathe;
using test::Rig;
using xr::Presence;

namespace {

constexpr std::string_view clean_session =
    "xrBeginSession, xrRequestExitSession, xrEndSession, xrDestroySession after EXITING";

}  // namespace

TEST_CASE("a session draws nothing until it is seen, keeps the runtime's time, and leaves by asking") {
    Rig rig("rate 50; see-through");
    const test::Frame first = rig.play();
    CHECK(first.presence == Presence::hidden);
    CHECK(first.readings->time == 0.0);
    CHECK(!first.eyes);
    const test::Frame third = rig.play(2);
    CHECK(third.presence == Presence::focused);
    CHECK(third.readings->time == doctest::Approx(0.04));
    CHECK(third.readings->period == doctest::Approx(0.02));
    rig.headset.reset();
    CHECK(rig.logged("binding") == "binding glx");
    CHECK(rig.logged("layers") == "layers 0, layers 1, layers 1");
    CHECK(rig.logged("xr") == clean_session);
}

TEST_CASE("behind the runtime's menu the game is drawn but has no hands, and when hidden it is not drawn") {
    Rig rig("input right/a/click 1; 3 unfocus; 4 hide; 5 focus");
    CHECK(rig.play(3).readings->buttons.jump);
    const test::Frame behind = rig.play();
    CHECK(behind.presence == Presence::visible);
    CHECK(behind.eyes);
    CHECK(behind.readings->head);
    CHECK(!behind.readings->buttons.jump);
    CHECK(!behind.readings->controllers[1].grip);
    const test::Frame hidden = rig.play();
    CHECK(hidden.presence == Presence::hidden);
    CHECK(!hidden.eyes);
    CHECK(rig.play().presence == Presence::focused);
}

TEST_CASE("a session that is stopped wants no frames, and goes on when it is ready again") {
    Rig rig("2 stop 2");
    rig.play(2);
    for (int i = 0; i < 3; ++i) {
        const test::Frame frame = rig.play();
        CHECK(frame.presence == Presence::idle);
        CHECK(!frame.readings);
        rig.headset->vibrate(0, 1.0f, 0.1f);
    }
    CHECK(rig.play(2).eyes);
    CHECK(rig.logged("xr") == "xrBeginSession, xrEndSession, xrBeginSession");
}

TEST_CASE("even the shortest stop is seen, and ends the frame that it falls in") {
    Rig rig("3 stop");
    rig.play(2);
    REQUIRE(rig.headset->begin_frame());
    CHECK(rig.headset->poll() == Presence::idle);
    rig.headset->end_frame([](auto) { FAIL("it was painted"); });
    CHECK(rig.play(2).presence == Presence::focused);
}

TEST_CASE("when the runtime asks for an exit, the session ends for good") {
    Rig rig("2 exit");
    const test::Frame frame = rig.play(5);
    CHECK(frame.presence == Presence::ended);
    CHECK(!frame.readings);
    CHECK(rig.headset->trouble().empty());
    rig.headset.reset();
    CHECK(rig.logged("xr") == "xrBeginSession, xrEndSession, xrDestroySession after EXITING");
}

TEST_CASE("a lost session or runtime is reported, and only destroyed") {
    for (const auto& [steps, trouble] : {std::pair{"2 lose-session", "the runtime has lost the headset"},
                                         {"2 lose-instance", "the runtime is shutting down"}}) {
        Rig rig(steps);
        CHECK(rig.play(3).presence == Presence::lost);
        CHECK(!rig.play().readings);
        CHECK(rig.headset->trouble() == trouble);
        rig.headset.reset();
        CHECK(rig.logged("xr") == "xrBeginSession, xrDestroySession");
    }
}

TEST_CASE("a loss is noticed in a frame, before its event is read") {
    Rig rig("2 lose-session");
    rig.play(2);
    CHECK(!rig.headset->begin_frame());
    CHECK(rig.headset->trouble() == "xrWaitFrame gave XR_SESSION_LOSS_PENDING");
}

TEST_CASE("any call that fails loses the headset, by name, and is not made again") {
    for (const std::string call :
         {"xrPollEvent", "xrWaitFrame", "xrBeginFrame", "xrLocateSpace", "xrSyncActions",
          "xrGetActionStateFloat", "xrAcquireSwapchainImage", "xrWaitSwapchainImage", "xrLocateViews",
          "xrReleaseSwapchainImage", "xrEndFrame"}) {
        Rig rig("2 fail " + call);
        CHECK(rig.play(5).presence == Presence::lost);
        CHECK(rig.headset->trouble() == call + " gave XR_ERROR_RUNTIME_FAILURE");
        rig.headset.reset();
        CHECK(rig.logged(call) == call + " fails");
    }
}

TEST_CASE("changes of focus and a stop are followed though their events are lost") {
    Rig rig("2 unfocus; overflow; 4 focus; overflow; 6 stop 9; overflow");
    CHECK(rig.play(4).presence == Presence::visible);
    CHECK(rig.play(2).presence == Presence::focused);
    CHECK(rig.play().presence == Presence::idle);
    CHECK(rig.logged("xr") == "xrBeginSession, xrEndSession");
}

TEST_CASE("a frame that is never ended is discarded, and the next is shown") {
    Rig rig("");
    rig.play();
    REQUIRE(rig.headset->begin_frame());
    CHECK(rig.play().eyes);
    CHECK(rig.logged("discarded") == "discarded");
    CHECK(rig.logged("layers") == "layers 0, layers 1");
}

TEST_CASE("leaving in the middle of a frame ends it first") {
    Rig rig("");
    rig.play(2);
    REQUIRE(rig.headset->begin_frame());
    rig.headset.reset();
    CHECK(rig.logged("xr") == clean_session);
}

TEST_CASE("a painter that throws loses the headset, shows nothing half drawn, and still leaves cleanly") {
    Rig rig("");
    rig.paint = [](auto) { throw std::runtime_error("out of paint"); };
    CHECK(rig.play(3).presence == Presence::lost);
    CHECK(test::says(rig.headset->trouble(), "out of paint"));
    rig.headset.reset();
    CHECK(rig.logged("layers") == "layers 0, layers 0");
    CHECK(rig.logged("xr") == clean_session);
}

TEST_CASE("a runtime that ignores the request to leave cannot keep the program") {
    Rig rig("ignore-exit");
    rig.play(2);
    rig.headset.reset();
    CHECK(rig.logged("xr") == "xrBeginSession, xrRequestExitSession, xrDestroySession");
}
