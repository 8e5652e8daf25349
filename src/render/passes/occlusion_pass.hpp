#pragma once

#include "render/device.hpp"
#include "render/scene_target.hpp"

namespace swathe::render {

// The shade that bodies throw on one another, from the depth.
class OcclusionPass {
public:
    explicit OcclusionPass(const Preset& preset);

    // After the solids. On the low preset it does nothing.
    void draw(Device& device, const SceneTarget& target) const;

private:
    gl::Program program_;
};

}  // namespace swathe::render
