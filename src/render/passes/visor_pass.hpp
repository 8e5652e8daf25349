#pragma once

#include "render/passes/overlay_pass.hpp"

namespace swathe::render {

class SceneTarget;

// What a headset shows over the finished picture: panels, the pointer, the vignette and the blackout.
class VisorPass {
public:
    explicit VisorPass(const Preset& preset);

    // The frame's uniforms must be this eye's. With a `world`, what is in front of the HUD hides it.
    void draw(Device& device, const OverlayPass& overlay, const view::Visor& visor, const SceneTarget* world,
              glm::ivec2 size) const;
};

}  // namespace swathe::render
