#pragma once

#include "render/passes/overlay_pass.hpp"

namespace swathe::render {

class SceneTarget;

// What a headset shows over the finished picture: panels, the pointer, the vignette and the blackout.
class VisorPass {
public:
    explicit VisorPass(const Preset& preset) : quality_(preset.quality), samples_(preset.samples) {}

    // The frame's uniforms must be this eye's. With a `world`, what is in front of the HUD hides it.
    void draw(Device& device, const OverlayPass& overlay, const view::Visor& visor, const SceneTarget* world,
              glm::ivec2 size);

private:
    struct Programs {
        gl::Program quads, backing, blinkers, pointer;
    };

    void draw_panel(Device& device, const OverlayPass& overlay, const view::Panel& panel,
                    glm::ivec2 size) const;

    view::Quality quality_;
    int samples_;
    std::optional<Programs> programs_;  // made when there is first something to show, so never on a screen
};

}  // namespace swathe::render
