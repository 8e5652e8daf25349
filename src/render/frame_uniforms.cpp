#include "render/frame_uniforms.hpp"

#include "render/projection.hpp"

namespace swathe::render {

void FrameUniforms::look_through(const view::View& view) {
    view_projection = render::view_projection(view);
    eye = view.eye.position;
    eye_right = view.eye.right();
    eye_up = view.eye.rotation * up;
    eye_forward = view.eye.forward();
    view_edges = {view.lower_left, view.upper_right};
}

void FrameUniforms::bind(Stream& stream) const {
    stream.write(std::span(this, 1)).bind_as(GL_UNIFORM_BUFFER, 0);
}

}  // namespace swathe::render
