#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <optional>

struct SDL_Window;

namespace swathe::view {
struct Display;
}

namespace swathe::platform {

// An OpenGL 4.5 context, and the window that it draws to. Throws InputError if there can be none.
class Window {
public:
    // `on_x11` is on screen through X11 and GLX even on a Wayland desktop, for a VR runtime that takes no
    // other.
    enum class Kind : std::uint8_t { on_screen, on_x11, off_screen };

    Window(Kind kind, glm::ivec2 size);
    ~Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    // In pixels.
    [[nodiscard]] glm::ivec2 size() const;
    [[nodiscard]] bool has_focus() const;
    void show_frame();
    void capture_mouse(bool captured);
    // The window mode and vsync, where they differ from the last call's.
    void apply(const view::Display& display);

private:
    friend class Mirror;

    void close();

    SDL_Window* window_ = nullptr;
    void* context_ = nullptr;
    bool full_screen_ = false;
    std::optional<bool> vsync_;
};

}  // namespace swathe::platform
