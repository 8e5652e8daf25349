#include "render/scene_target.hpp"

#include "render/frame_uniforms.hpp"

namespace swathe::render {

void SceneTarget::make_room(glm::ivec2 largest) {
    target_ = gl::make_target(largest, GL_RGBA16F, GL_DEPTH32F_STENCIL8, samples_);
    glNamedFramebufferTexture(target_.framebuffer, GL_STENCIL_ATTACHMENT, target_.depth, 0);
    copy_ = gl::make_target(largest, GL_RGBA16F);
}

void SceneTarget::bind_and_clear() const {
    target_.bind(size_);
    glStencilMask(0xff);
    glClearStencil(static_cast<GLint>(Layer::bodies));
    glScissor(0, 0, size_.x, size_.y);
    if (size_ != room()) glEnable(GL_SCISSOR_TEST);
    glClear(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    glDisable(GL_SCISSOR_TEST);
}

void SceneTarget::draw_as(Layer layer) {
    // Bodies are what the stencil is cleared to. Their shaders discard, and one that also wrote the stencil
    // would lose its early depth test.
    if (layer == Layer::bodies) return glDisable(GL_STENCIL_TEST);
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_ALWAYS, static_cast<GLint>(layer), 0xff);
    glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
}

void SceneTarget::draw_on(std::optional<Layer> layer) {
    glStencilMask(0);
    if (!layer) return glDisable(GL_STENCIL_TEST);
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_EQUAL, static_cast<GLint>(*layer), 0xff);
}

void SceneTarget::draw_behind(Layer layer, FunctionRef<void()> draw) {
    draw_on(layer);
    glDepthFunc(GL_LESS);
    draw();
    glDepthFunc(GL_GEQUAL);
    draw_on(std::nullopt);
}

void SceneTarget::bind_depth() const {
    glTextureBarrier();
    glBindTextureUnit(depth_unit, target_.depth);
}

GLuint SceneTarget::copy_light() const {
    glBlitNamedFramebuffer(target_.framebuffer, copy_.framebuffer, 0, 0, size_.x, size_.y, 0, 0, size_.x,
                           size_.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    return copy_.colour;
}

}  // namespace swathe::render
