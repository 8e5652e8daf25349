#include "render/signboard.hpp"

#include "render/frame_uniforms.hpp"
#include "render/passes/overlay_pass.hpp"

namespace swathe::render {

struct Signboard::Parts {
    explicit Parts(const Image& font) : overlay(device.preset, font) {}

    Device device{preset_for(view::Quality::low)};
    OverlayPass overlay;
};

Signboard::Signboard(const Image& font) : parts_(std::make_unique<Parts>(font)) {}

Signboard::~Signboard() = default;

void Signboard::draw(const view::DrawList& list, const Canvas& canvas) {
    constexpr glm::vec4 night{0.02f, 0.035f, 0.08f, 1.0f};
    Device& device = parts_->device;
    device.begin_frame();
    const FrameUniforms frame{};
    device.stream.write(std::span(&frame, 1)).bind_as(GL_UNIFORM_BUFFER, 0);
    glBindFramebuffer(GL_FRAMEBUFFER, canvas.framebuffer);
    glViewport(0, 0, canvas.size.x, canvas.size.y);
    glClearBufferfv(GL_COLOR, 0, &night.x);
    gl::begin_light_and_smoke();
    glDisable(GL_DEPTH_TEST);
    parts_->overlay.draw(device, list, canvas.size);
    device.stream.end_frame();
}

void Signboard::draw(const view::Visor&, std::span<const view::View>, std::span<const Canvas>) {}

}  // namespace swathe::render
