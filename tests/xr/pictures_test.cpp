#include <doctest/doctest.h>
#include <epoxy/gl.h>

#include "xr/rig.hpp"

using namespace swathe;
using test::Rig;
using Kind = platform::Window::Kind;

namespace {

constexpr glm::ivec3 rust{200, 90, 40}, slate{50, 70, 128}, white{255};

// The left eye is rust and the right slate, each with a white lower left quarter.
void paint_card(std::span<const xr::Eye, 2> eyes) {
    for (const xr::Eye& eye : eyes) {
        test::fill(eye.framebuffer, {0, 0}, eye.size, &eye == eyes.data() ? rust : slate);
        test::fill(eye.framebuffer, {0, 0}, eye.size / 2, white);
    }
}

void check_card(Rig& rig) {
    rig.paint = paint_card;
    CHECK(rig.play(5).presence == xr::Presence::focused);
    rig.headset.reset();
    for (const auto& [place, colour] :
         {std::pair{glm::ivec2(10, 10), rust}, {{106, 10}, slate}, {{10, 70}, white}})
        CHECK(glm::distance(glm::vec3(rig.shown_at(place)), glm::vec3(colour)) < 3.0f);
}

}  // namespace

TEST_CASE("the best format that the runtime really gives is used, and colours are the same in each") {
    for (const auto& [steps, format] : {std::pair<std::string, std::string>{"", "srgb8_alpha8"},
                                        {"refuse srgb8_alpha8", "rgba16f"},
                                        {"formats rgba8 rgb10_a2", "rgb10_a2"},
                                        {"formats rgba8", "rgba8"}}) {
        CAPTURE(format);
        Rig rig(steps);
        check_card(rig);
        CHECK(rig.logged("swapchain").starts_with("swapchain " + format));
    }
}

TEST_CASE("when images are slow to come, the last picture is shown again from where it was drawn") {
    Rig rig("1 head 1 1 1 over 9; stall 1; 3 stall 2");
    std::string painted;
    for (int frame = 0; frame < 6; ++frame) painted += rig.play().eyes ? 'x' : '-';
    CHECK(painted == "--x--x");
    CHECK(rig.logged("layers") == "layers 0, layers 0, layers 1, layers 1, layers 1, layers 1");
}

TEST_CASE("a runtime that changes the context and its state in every call does no harm, by GLX or by EGL") {
    for (const Kind kind : {Kind::on_x11, Kind::off_screen}) {
        for (const char* steps : {"meddle", "meddle; formats rgba16f"}) {
            test::window_by(kind);
            glViewport(1, 2, 3, 4);
            Rig rig(steps, kind);
            check_card(rig);
            CHECK(rig.logged("binding") == (kind == Kind::on_x11 ? "binding glx" : "binding egl"));
            glm::ivec4 viewport{0};
            glGetIntegerv(GL_VIEWPORT, &viewport.x);
            CHECK(viewport == glm::ivec4(1, 2, 3, 4));
            CHECK(glGetError() == GL_NO_ERROR);
        }
    }
}

TEST_CASE("an EGL context is refused, with the cure, by a runtime that takes only GLX") {
    CHECK(
        test::says(test::refusal_of([] { const Rig rig("lack egl", Kind::off_screen); }), "X11 or Xwayland"));
}
