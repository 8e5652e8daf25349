#include <doctest/doctest.h>

#include "xr/rig.hpp"

using namespace swathe;
using test::says;

namespace {

std::string refusal_to_start() {
    return test::refusal_of([] { const xr::Runtime runtime; });
}

}  // namespace

TEST_CASE("with no runtime, one error names OpenXR and what to do, and the loader prints nothing") {
    const test::MockRuntime mock("");
    setenv("XR_RUNTIME_JSON", "/nowhere/runtime.json", 1);
    CHECK(refusal_to_start() ==
          "OpenXR: no runtime can be loaded from /nowhere/runtime.json; set XR_RUNTIME_JSON to a runtime's "
          "manifest, or unset it to use the active one");
}

TEST_CASE("a runtime that is not running, or has no headset, is refused with the cure") {
    for (const auto& [steps, cure] : {std::pair{"lack service", "start SteamVR"},
                                      {"lack headset", "Mock runtime finds no headset; connect one"},
                                      {"fail xrGetSystemProperties", "restart the runtime"}}) {
        const test::MockRuntime mock(steps, false);
        const std::string refusal = refusal_to_start();
        CHECK_MESSAGE(refusal.starts_with("OpenXR: "), refusal);
        CHECK_MESSAGE(says(refusal, cure), refusal);
    }
}

TEST_CASE("a runtime with no OpenGL is refused with the cure") {
    {
        const test::MockRuntime mock("lack opengl", false);
        CHECK(says(refusal_to_start(), "lacks XR_KHR_opengl_enable); make SteamVR"));
    }
    // The loader remembers a runtime's extensions until an instance has been tried.
    const test::MockRuntime mock("", false);
    static_cast<void>(refusal_to_start());
}

TEST_CASE("a runtime describes itself, and says whether it takes EGL") {
    for (const bool egl : {true, false}) {
        const test::MockRuntime mock(egl ? "" : "lack egl");
        const xr::Runtime runtime;
        CHECK(runtime.description() == "Mock headset on Mock runtime");
        CHECK(runtime.takes_egl() == egl);
    }
}

TEST_CASE("a session that cannot be started is refused with the reason, and leaves nothing behind") {
    for (const auto& [steps, reason] :
         {std::pair{"need-opengl 9 1", "needs OpenGL 9.1"},
          {"fail xrCreateSession", "xrCreateSession gave XR_ERROR_RUNTIME_FAILURE"},
          {"formats depth", "no colour format"},
          {"formats rgba8; refuse rgba8", "XR_ERROR_SWAPCHAIN_FORMAT_UNSUPPORTED"},
          {"refuse touch; refuse index; refuse vive; refuse simple", "XR_ERROR_PATH_UNSUPPORTED"}}) {
        test::window_by(platform::Window::Kind::on_x11);
        const test::MockRuntime mock(steps);
        const xr::Runtime runtime;
        const std::string refusal = test::refusal_of([&] { const xr::Headset headset(runtime); });
        CHECK_MESSAGE(says(refusal, reason), refusal);
        CHECK(mock.logged("binding").empty() == mock.logged("xrDestroySession").empty());
    }
}

TEST_CASE("a runtime's warnings are printed") {
    test::Rig rig("1 warn the cable is loose");
    rig.play(2);
    CHECK(rig.take_printed() == "swathe: OpenXR: xrPollEvent: the cable is loose\n");
}
