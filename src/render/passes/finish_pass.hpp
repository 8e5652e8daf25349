#pragma once

#include "render/passes/reflection_pass.hpp"
#include "render/picture.hpp"

namespace swathe::render {

// From the scene's light to the canvas: reflections, bloom, tone mapping, anti-aliasing, the menus' veil, and
// stretching if the picture is smaller.
class FinishPass {
public:
    explicit FinishPass(const Preset& preset);

    void make_room(const Preset& preset, glm::ivec2 largest);
    // It leaves the canvas bound. In stereo the veil only dims, since eyes strain to focus on a blur.
    void draw(Device& device, const SceneTarget& target, const Scene& scene, const Canvas& canvas,
              bool stereo) const;

private:
    void draw_veil(Device& device, glm::ivec2 size, float veil) const;

    Pyramid pyramid_;
    std::optional<ReflectionPass> reflections_;
    gl::Program tone_map_, smooth_edges_, veil_;
    bool smooths_;
    gl::Target jagged_, unstretched_;
};

}  // namespace swathe::render
