#pragma once

#include "app/frames.hpp"
#include "app/options.hpp"
#include "platform/window.hpp"
#include "render/renderer.hpp"
#include "render/resolution.hpp"
#include "view/camera.hpp"
#include "view/preferences.hpp"

namespace swathe::app {

// The window, and the drawing into it.
class Monitor {
public:
    Monitor(const Play& options, const view::Display& display);

    // --quality holds until the player chooses another preset.
    void apply(const view::Display& display);
    void draw(render::Scene scene, const view::Lens& lens);
    // After a frame whose length says something about how hard it was to draw.
    void adapt_resolution(double seconds);

    [[nodiscard]] platform::Window& window() { return window_; }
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
    render::Resolution resolution_{aim()};
};

}  // namespace swathe::app
