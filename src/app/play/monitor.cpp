#include "app/play/monitor.hpp"

#include "ui/font.hpp"

namespace swathe::app {

Monitor::Monitor(const Play& options, const view::Display& display, platform::Window::Kind kind)
    : display_(display),
      window_(kind, options.size),
      frames_{.quality = options.quality.value_or(quality_for(display.preset)),
              .overlay = ui::Overlay(options.overlay)},
      renderer_(std::make_unique<render::Renderer>(frames_.quality, ui::hud_font().atlas())) {
    window_.apply(display);
}

// A frame cap must not pass for slowness.
render::Resolution::Aim Monitor::aim() const {
    render::Resolution::Aim aim =
        in_software_ ? render::Resolution::in_software : render::Resolution::with_a_gpu;
    if (frame_period_ && !in_software_) {
        constexpr int least_in_a_headset = 1000;
        constexpr double patience = 600.0;  // s; a late frame is felt in the stomach
        return {*frame_period_, least_in_a_headset, aim.first_lines, patience};
    }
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

// A runtime doubles its period while frames are late, which is no reason to stay late.
void Monitor::set_frame_period(double seconds) {
    if (seconds <= 0.0 || (frame_period_ && seconds > 0.95 * *frame_period_)) return;
    frame_period_ = seconds;
    resolution_ = render::Resolution(aim());
}

void Monitor::draw(const render::Scene& scene, std::span<const view::View> views,
                   std::span<const render::Canvas> canvases) {
    canvas_lines_ = canvases.front().size.y;
    const auto chosen =
        static_cast<int>(std::lround(display_.render_scale * static_cast<float>(canvas_lines_)));
    const int lines = display_.render_scale > 0.0f ? std::max(chosen, 1) : resolution_.lines();
    frames_.last.draw_calls = renderer_->draw(scene, views, canvases, lines);
    frames_.scale = std::min(static_cast<double>(lines) / canvas_lines_, 1.0);
    // With no GPU the drawing is this processor's work, and would otherwise pass for waiting on the display.
    if (in_software_) render::wait_for_gpu();
}

render::Signboard& Monitor::signboard() {
    return signboard_ ? *signboard_ : signboard_.emplace(ui::hud_font().atlas());
}

void Monitor::adapt_resolution(double seconds) {
    if (display_.render_scale == 0.0f) resolution_.observe(seconds, canvas_lines_);
}

const Frames& Monitor::final_frames() {
    frames_.last = renderer_->tally();
    return frames_;
}

}  // namespace swathe::app
