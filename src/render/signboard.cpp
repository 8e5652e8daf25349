#include "render/signboard.hpp"

#include "render/frame_uniforms.hpp"
#include "render/passes/visor_pass.hpp"

namespace swathe::render {

struct Signboard::Parts {
    explicit Parts(const Image& font) : overlay(device.preset, font) {}

    void begin(const FrameUniforms& frame, const Canvas& canvas) {
        frame.bind(device.stream);
        glBindFramebuffer(GL_FRAMEBUFFER, canvas.framebuffer);
        glViewport(0, 0, canvas.size.x, canvas.size.y);
        gl::begin_light_and_smoke();
        glDisable(GL_DEPTH_TEST);
    }

    Device device{preset_for(view::Quality::low)};
    OverlayPass overlay;
    VisorPass visor{device.preset};
    gl::Program lobby;  // made only for a headset
};

Signboard::Signboard(const Image& font) : parts_(std::make_unique<Parts>(font)) {}

Signboard::~Signboard() = default;

void Signboard::draw(const view::DrawList& list, const Canvas& canvas) {
    constexpr glm::vec4 night{0.02f, 0.035f, 0.08f, 1.0f};
    Device& device = parts_->device;
    device.begin_frame();
    parts_->begin({}, canvas);
    glClearBufferfv(GL_COLOR, 0, &night.x);
    parts_->overlay.draw(device, list, canvas.size);
    device.stream.end_frame();
}

void Signboard::draw(const view::Visor& visor, std::span<const view::View> views,
                     std::span<const Canvas> canvases) {
    Device& device = parts_->device;
    if (parts_->lobby == 0) parts_->lobby = gl::make_program("lobby", device.preset.quality);
    device.begin_frame();
    for (std::size_t i = 0; i < views.size(); ++i) {
        FrameUniforms frame{};
        frame.look_through(views[i]);
        parts_->begin(frame, canvases[i]);
        glUseProgram(parts_->lobby);
        device.draw_screen();
        parts_->visor.draw(device, parts_->overlay, visor, nullptr, canvases[i].size);
    }
    device.stream.end_frame();
}

}  // namespace swathe::render
