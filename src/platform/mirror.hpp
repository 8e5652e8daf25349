#pragma once

#include <functional>
#include <memory>

#include "platform/window.hpp"

namespace swathe::platform {

// Shows in the window what a headset sees. Nothing here ever waits for the desktop, so a covered or slow
// window only skips pictures. While it lives, nothing else may draw to the window or show its frames.
class Mirror {
public:
    // Make it before the OpenXR session, since it may move the context to another surface.
    explicit Mirror(Window& window);
    // At most `rate` pictures a second. `swap` shows each, on the mirror's thread, and may take any time.
    Mirror(Window& window, double rate, std::function<void()> swap);
    ~Mirror();
    Mirror(const Mirror&) = delete;
    Mirror& operator=(const Mirror&) = delete;

    // The middle of that picture fills the window.
    void show(unsigned framebuffer, glm::ivec2 size);

private:
    class Relay;
    std::unique_ptr<Relay> relay_;
};

}  // namespace swathe::platform
