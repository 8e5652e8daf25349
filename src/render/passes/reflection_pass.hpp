#pragma once

#include "render/pyramid.hpp"
#include "render/scene_target.hpp"

namespace swathe::render {

// What the arena's floors mirror, at half size, for FinishPass to add.
class ReflectionPass {
public:
    explicit ReflectionPass(const Preset& preset);

    void make_room(glm::ivec2 largest);
    // `light` is the scene's, resolved. The result lasts until the next call.
    [[nodiscard]] Pyramid::Part draw(Device& device, const SceneTarget& scene, Pyramid::Part light) const;

private:
    gl::Program trace_, blur_;
    gl::Target result_, spare_;
};

}  // namespace swathe::render
