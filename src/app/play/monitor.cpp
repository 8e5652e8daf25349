#include "app/play/monitor.hpp"

#include "ui/font.hpp"

namespace swathe::app {

Monitor::Monitor(const Play& options, const view::Display& display)
    : display_(display),
      window_(platform::Window::Kind::on_screen, options.size),
      frames_{.quality = options.quality.value_or(quality_for(display.preset)),
              .overlay = ui::Overlay(options.overlay)},
      renderer_(std::make_unique<render::Renderer>(frames_.quality, ui::hud_font().atlas())) {
    window_.apply(display);
}

// A frame cap must not pass for slowness.
render::Resolution::Aim Monitor::aim() const {
    render::Resolution::Aim aim =
        in_software_ ? render::Resolution::in_software : render::Resolution::with_a_gpu;
    if (display_.frame_cap > 0) aim.frame_seconds = std::max(aim.frame_seconds, 1.0 / display_.frame_cap);
    return aim;
}

void Monitor::apply(const view::Display& display) {
    if (display == display_) return;
    const view::Display before = std::exchange(display_, display);
    window_.apply(display);
    resolution_ = render::Resolution(aim());
    if (display.preset == before.preset || quality_for(display.preset) == frames_.quality) return;
    frames_.quality = quality_for(display.preset);
    renderer_.reset();
    renderer_ = std::make_unique<render::Renderer>(frames_.quality, ui::hud_font().atlas());
}

void Monitor::draw(render::Scene scene, const view::Lens& lens) {
    const render::Canvas canvas{.size = window_.size()};
    const view::View view = view::centred_view(lens.eye, lens.field_of_view, canvas.aspect());
    const int lines =
        display_.render_scale > 0.0f
            ? std::max(
                  1, static_cast<int>(std::lround(display_.render_scale * static_cast<float>(canvas.size.y))))
            : resolution_.lines();
    frames_.annotate(scene, lens.eye.position);
    frames_.last.draw_calls = renderer_->draw(scene, {&view, 1}, {&canvas, 1}, lines);
    frames_.scale = std::min(static_cast<double>(lines) / canvas.size.y, 1.0);
    // With no GPU the drawing is this processor's work, and would otherwise pass for waiting on the display.
    if (in_software_) render::wait_for_gpu();
}

void Monitor::adapt_resolution(double seconds) {
    if (display_.render_scale == 0.0f) resolution_.observe(seconds, window_.size().y);
}

const Frames& Monitor::final_frames() {
    frames_.last = renderer_->tally();
    return frames_;
}

}  // namespace swathe::app
