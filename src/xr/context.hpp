#pragma once

#include <array>

#include "xr/handles.hpp"

namespace swathe::xr {

// The OpenGL context that is current when this is made, by GLX or by EGL.
class Context {
public:
    Context();

    // Throws InputError if the runtime cannot use such a context, and Failure if it will not.
    [[nodiscard]] XrSession create_session(const Runtime::Handles& runtime) const;
    void make_current() const;

private:
    bool egl_ = false;
    void* display_ = nullptr;
    void* context_ = nullptr;
    void* egl_surface_ = nullptr;
    unsigned long glx_drawable_ = 0;
};

// Runtimes do their own OpenGL work inside our calls, and some leave another context current, other things
// bound, or an error behind. When this ends, all is as it was.
class ContextGuard {
public:
    explicit ContextGuard(const Context& context);
    ~ContextGuard();
    ContextGuard(const ContextGuard&) = delete;
    ContextGuard& operator=(const ContextGuard&) = delete;

private:
    const Context& context_;
    int draw_framebuffer_, read_framebuffer_, program_, vertex_array_;
    int texture_unit_, texture_, pack_buffer_, unpack_buffer_;
    std::array<int, 4> viewport_{};
    std::array<unsigned char, 4> colour_mask_{};
    unsigned switched_on_ = 0;
};

}  // namespace swathe::xr
