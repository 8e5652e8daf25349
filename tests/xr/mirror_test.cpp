#include "platform/mirror.hpp"

#include <SDL.h>
#include <doctest/doctest.h>
#include <epoxy/gl.h>

#include <atomic>
#include <semaphore>

#include "xr/rig.hpp"

using namespace swathe;

namespace {

constexpr glm::ivec3 red{200, 30, 30}, green{30, 200, 30}, blue{30, 30, 200};

// A mirror whose swap blocks, as a covered window's does, until it is let go. The eye is square and sRGB.
class StuckMirror {
public:
    explicit StuckMirror(platform::Window::Kind kind, double rate = 1e6)
        : window(test::window_by(kind)), sdl_window(SDL_GL_GetCurrentWindow()) {
        mirror_.emplace(window, rate, [this] { swap(); });
        glCreateTextures(GL_TEXTURE_2D, 1, &texture_);
        glTextureStorage2D(texture_, 1, GL_SRGB8_ALPHA8, eye_.x, eye_.y);
        glCreateFramebuffers(1, &framebuffer_);
        glNamedFramebufferTexture(framebuffer_, GL_COLOR_ATTACHMENT0, texture_, 0);
    }
    ~StuckMirror() {
        let_go();
        mirror_.reset();
        glDeleteFramebuffers(1, &framebuffer_);
        glDeleteTextures(1, &texture_);
    }

    // The top and bottom eighths are blue.
    void show(glm::ivec3 colour) {
        test::fill(framebuffer_, {0, 0}, eye_, blue);
        test::fill(framebuffer_, {0, eye_.y / 8}, {eye_.x, eye_.y * 3 / 4}, colour);
        mirror_->show(framebuffer_, eye_);
    }
    // False if no swap has begun after that many frames.
    bool show_until_swapped(glm::ivec3 colour, int frames = 10'000) {
        for (int i = 0; i < frames; ++i) {
            show(colour);
            if (entered_.try_acquire_for(std::chrono::milliseconds(2))) return true;
        }
        return false;
    }
    void let_go() { released_.release(); }

    platform::Window& window;
    SDL_Window* sdl_window;
    glm::ivec3 top_right{0}, middle{0};  // of the window, at the last swap
    std::atomic<int> swaps = 0;

private:
    void swap() {
        top_right = test::pixel_of(0, window.size() - 1);
        middle = test::pixel_of(0, window.size() / 2);
        ++swaps;
        entered_.release();
        released_.acquire();
        window.show_frame();
    }

    glm::ivec2 eye_{128};
    GLuint texture_ = 0, framebuffer_ = 0;
    std::counting_semaphore<> entered_{0}, released_{0};
    std::optional<platform::Mirror> mirror_;
};

}  // namespace

TEST_CASE("a window that blocks holds up no frame, and shows a fresh picture once it is free") {
    for (const auto kind : {platform::Window::Kind::off_screen, platform::Window::Kind::on_x11}) {
        StuckMirror stuck(kind);
        REQUIRE(stuck.show_until_swapped(red));
        for (int frame = 0; frame < 100; ++frame) stuck.show(blue);
        CHECK(stuck.swaps == 1);
        CHECK(stuck.middle == red);
        stuck.let_go();
        REQUIRE(stuck.show_until_swapped(green));
        CHECK(stuck.middle == green);
        CHECK(glGetError() == GL_NO_ERROR);
    }
}

TEST_CASE("the middle of the eye fills the window, whatever shape that is given") {
    StuckMirror stuck(platform::Window::Kind::on_x11);
    REQUIRE(stuck.show_until_swapped(red));
    CHECK(stuck.top_right == red);
    const glm::ivec2 wide = stuck.window.size();
    SDL_SetWindowSize(stuck.sdl_window, 100, 200);
    stuck.let_go();
    REQUIRE(stuck.show_until_swapped(green));
    CHECK(stuck.middle == green);
    CHECK(stuck.top_right == blue);
    SDL_SetWindowSize(stuck.sdl_window, wide.x, wide.y);
}

TEST_CASE("a mirror keeps to its rate, though the window could take more") {
    StuckMirror stuck(platform::Window::Kind::on_x11, 1e-3);
    REQUIRE(stuck.show_until_swapped(red));
    stuck.let_go();
    CHECK(!stuck.show_until_swapped(green, 20));
}

TEST_CASE("closing a mirror's window quits, and the window is the game's again when the mirror ends") {
    SDL_Window* window = nullptr;
    {
        const StuckMirror stuck(platform::Window::Kind::on_x11);
        window = stuck.sdl_window;
        CHECK(SDL_GL_GetCurrentWindow() != window);
        SDL_Event close{.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_CLOSE}};
        SDL_PushEvent(&close);
        CHECK(SDL_HasEvent(SDL_QUIT));
    }
    CHECK(SDL_GL_GetCurrentWindow() == window);
}
