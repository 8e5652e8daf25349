#pragma once

#include <functional>

#include "platform/window.hpp"
#include "support/scratch.hpp"
#include "xr/headset.hpp"

namespace swathe::test {

// The current window and context: by GLX on an X server of this program's own, or off screen by EGL. They are
// slow to make, so they are kept from test to test.
platform::Window& window_by(platform::Window::Kind kind);

[[nodiscard]] glm::ivec3 pixel_of(unsigned framebuffer, glm::ivec2 place);
void fill(unsigned framebuffer, glm::ivec2 corner, glm::ivec2 size, glm::ivec3 colour);

// Points the loader at the mock runtime, with those steps, and listens to all that is printed. When it ends
// it requires that nothing was, which is how the mock and the validation layer have their say.
class MockRuntime {
public:
    explicit MockRuntime(const std::string& steps, bool validated = true);
    ~MockRuntime();
    MockRuntime(const MockRuntime&) = delete;
    MockRuntime& operator=(const MockRuntime&) = delete;

    // What has been printed since the last call, less the layer's greeting. It is then forgiven.
    std::string take_printed();
    // The lines of the log that start with those words, less their frames, as "one, two".
    [[nodiscard]] std::string logged(std::string_view start) const;
    // Of the pair that was submitted last, from the top left. It is saved when the session ends.
    [[nodiscard]] glm::ivec3 shown_at(glm::ivec2 place) const;

private:
    Scratch folder_;
    std::size_t heard_ = 0;
    int standard_error_;
};

struct Frame {
    xr::Presence presence = xr::Presence::idle;
    std::optional<xr::Readings> readings;
    std::optional<std::array<xr::Eye, 2>> eyes;  // if it was painted
};

// A headset on the mock runtime. It has the focus from frame 1, and knows its controllers from frame 2.
class Rig : public MockRuntime {
public:
    explicit Rig(const std::string& steps, platform::Window::Kind kind = platform::Window::Kind::on_x11);

    // That many times round the frame loop, and the last of them.
    Frame play(int frames = 1);

    std::function<void(std::span<const xr::Eye, 2>)> paint = [](auto) {};
    xr::Runtime runtime;
    std::optional<xr::Headset> headset;
};

// What it throws, as an InputError.
[[nodiscard]] std::string refusal_of(FunctionRef<void()> attempt);

[[nodiscard]] inline bool says(std::string_view text, std::string_view words) {
    return text.find(words) != std::string_view::npos;
}

}  // namespace swathe::test
