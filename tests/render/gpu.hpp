#pragma once

#include "platform/window.hpp"
#include "render/frame_uniforms.hpp"
#include "render/projection.hpp"

namespace swathe::test {

// An OpenGL context, for as long as it lives.
struct Gpu {
    platform::Window window{platform::Window::Kind::off_screen, {16, 16}};
};

inline render::FrameUniforms frame_for(const view::View& view) {
    render::FrameUniforms frame{.sun_direction = render::sun_direction()};
    frame.look_through(view);
    return frame;
}

}  // namespace swathe::test
