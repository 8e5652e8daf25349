#pragma once

#include "render/device.hpp"
#include "render/projection.hpp"
#include "render/scene_target.hpp"

namespace swathe::render {

// What the ray gun fires: its beam, and the bolts and spheres of its blasts.
class PlasmaPass {
public:
    explicit PlasmaPass(const Preset& preset);

    // They refract what has been drawn so far, which is copied only if one is in sight.
    void draw_spheres(Device& device, const Scene& scene, const Sight& sight,
                      const SceneTarget& target) const;
    void draw_rays(Device& device, const Scene& scene) const;

private:
    gl::Program ray_, sphere_;
};

}  // namespace swathe::render
