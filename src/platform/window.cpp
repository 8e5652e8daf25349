#include "platform/window.hpp"

#include <SDL.h>

#include <string>
#include <utility>

#include "core/error.hpp"
#include "platform/gl_debug.hpp"
#include "view/preferences.hpp"

namespace swathe::platform {
namespace {

// With no display, SDL picks a driver that shows nothing, and does not say so.
bool has_a_display() {
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    const bool asked_for = SDL_getenv("SDL_VIDEODRIVER") != nullptr;
    return asked_for || (driver != "offscreen" && driver != "dummy" && driver != "evdev");
}

}  // namespace

Window::Window(Kind kind, glm::ivec2 size) {
    const bool on_screen = kind != Kind::off_screen;
    if (!on_screen) SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
    if (kind == Kind::on_x11) {
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "x11", SDL_HINT_OVERRIDE);
        SDL_SetHintWithPriority(SDL_HINT_VIDEO_X11_FORCE_EGL, "0", SDL_HINT_OVERRIDE);
    }
    // Where Wayland cannot be running, merely trying it prints an error.
    if (SDL_getenv("XDG_RUNTIME_DIR") == nullptr)
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "x11,KMSDRM", SDL_HINT_DEFAULT);
    // With no window nobody polls for the quit event that SDL would make of Ctrl+C.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, on_screen ? "0" : "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || (on_screen && !has_a_display())) {
        close();
        if (kind == Kind::on_x11) {
            throw InputError("display", "the OpenXR runtime needs X11, and there is no X server",
                             "run this on a desktop with X11 or Xwayland");
        }
        throw InputError("display", "there is none to open a window on",
                         "run this on a desktop, or use 'swathe sim' or 'swathe shot'");
    }
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 4);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 5);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, wants_gl_debug_output() ? SDL_GL_CONTEXT_DEBUG_FLAG : 0);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    const Uint32 flags =
        SDL_WINDOW_OPENGL | (on_screen ? SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI : SDL_WINDOW_HIDDEN);
    window_ =
        SDL_CreateWindow("Swathe", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y, flags);
    if (window_ != nullptr) context_ = SDL_GL_CreateContext(window_);
    if (context_ == nullptr) {
        const std::string cause = SDL_GetError();
        close();
        throw InputError("graphics", "OpenGL 4.5 is not available (" + cause + ")",
                         "install your GPU's driver, or Mesa to draw without one");
    }
    listen_to_gl_debug_output();
    if (on_screen) apply({});
    SDL_StopTextInput();
}

Window::~Window() {
    close();
}

void Window::close() {
    if (context_ != nullptr) SDL_GL_DeleteContext(context_);
    if (window_ != nullptr) SDL_DestroyWindow(window_);
    SDL_Quit();
}

glm::ivec2 Window::size() const {
    glm::ivec2 size{1};
    SDL_GL_GetDrawableSize(window_, &size.x, &size.y);
    return {SDL_max(size.x, 1), SDL_max(size.y, 1)};
}

void Window::show_frame() {
    SDL_GL_SwapWindow(window_);
}

bool Window::has_focus() const {
    return SDL_GetKeyboardFocus() == window_;
}

void Window::capture_mouse(bool captured) {
    if (captured == (SDL_GetRelativeMouseMode() == SDL_TRUE)) return;
    // Play has pushed the hidden pointer into some corner, where a menu's user would have to hunt for it.
    if (!captured && has_focus()) {
        glm::ivec2 size{0};
        SDL_GetWindowSize(window_, &size.x, &size.y);
        SDL_WarpMouseInWindow(window_, size.x / 2, size.y / 2);
    }
    SDL_SetRelativeMouseMode(captured ? SDL_TRUE : SDL_FALSE);
}

void Window::apply(const view::Display& display) {
    const bool full = display.window == view::Display::Window::full_screen;
    if (std::exchange(full_screen_, full) != full)
        SDL_SetWindowFullscreen(window_, full ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    if (std::exchange(vsync_, display.vsync) == display.vsync) return;
    // Adaptive sync where there is any, so that one late frame does not halve the rate.
    if (!display.vsync || SDL_GL_SetSwapInterval(-1) != 0) SDL_GL_SetSwapInterval(display.vsync ? 1 : 0);
}

}  // namespace swathe::platform
