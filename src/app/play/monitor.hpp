#pragma once

#include "app/frames.hpp"
#include "app/options.hpp"
#include "platform/window.hpp"
#include "render/renderer.hpp"
#include "render/resolution.hpp"
#include "render/signboard.hpp"
#include "view/preferences.hpp"

namespace swathe::app {

// The window and its context, and the drawing with them.
class Monitor {
public:
    Monitor(const Play& options, const view::Display& display, platform::Window::Kind kind);

    // --quality holds until the player chooses another preset.
    void apply(const view::Display& display);
    // A headset's, which the resolution then holds in place of a screen's.
    void set_frame_period(double seconds);
    void draw(const render::Scene& scene, std::span<const view::View> views,
              std::span<const render::Canvas> canvases);
    // After a frame whose length says something about how hard it was to draw.
    void adapt_resolution(double seconds);

    [[nodiscard]] platform::Window& window() { return window_; }
    [[nodiscard]] render::Signboard& signboard();
    [[nodiscard]] Frames& frames() { return frames_; }
    [[nodiscard]] bool in_software() const { return in_software_; }
    // It waits for the GPU.
    [[nodiscard]] const Frames& final_frames();

private:
    [[nodiscard]] render::Resolution::Aim aim() const;

    view::Display display_;
    platform::Window window_;
    bool in_software_ = render::is_software_renderer();
    Frames frames_;
    std::unique_ptr<render::Renderer> renderer_;
    std::optional<render::Signboard> signboard_;
    std::optional<double> frame_period_;  // s
    int canvas_lines_ = 1;
    render::Resolution resolution_{aim()};
};

}  // namespace swathe::app
