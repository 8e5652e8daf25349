#pragma once

#include "render/frame_uniforms.hpp"
#include "render/gl.hpp"
#include "render/preset.hpp"
#include "render/projection.hpp"

namespace swathe::render {

// The shadow maps and the ground map, which all views share, and the part of the world that each covers.
class LightMaps {
public:
    explicit LightMaps(const Preset& preset);

    // A town has a second shadow map, over all of `play`, so that the first can stay close round the eye.
    void suit_town(const Preset& preset, const std::optional<Bounds>& play);
    // Moves them to suit a picture of that height, and tells the frame where they are.
    void place(const Preset& preset, const Sight& sight, int lines, const Bounds& level,
               FrameUniforms& frame);
    void bind_textures() const;
    [[nodiscard]] bool has_body_shadow() const { return body_shadow.size.x > 0; }
    [[nodiscard]] bool has_far_shadow() const { return far_shadow.size.x > 0; }
    [[nodiscard]] bool has_ground() const { return ground.size.x > 0; }

    gl::Target terrain_shadow, far_shadow, body_shadow, ground;
    SunView terrain_view, far_view;
    Bounds terrain_casters;  // what may throw a shadow into the first
    Bounds lit_floor;        // what the last covers

private:
    [[nodiscard]] Bounds follow(glm::vec3 eye);

    std::optional<glm::vec3> followed_;
};

}  // namespace swathe::render
