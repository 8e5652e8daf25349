#pragma once

#include "render/frame_uniforms.hpp"
#include "render/gl.hpp"
#include "render/preset.hpp"
#include "render/projection.hpp"

namespace swathe::render {

// The two shadow maps and the ground map, which all views share, and the part of the world that each covers.
struct LightMaps {
    explicit LightMaps(const Preset& preset);

    // Moves them to suit a picture of that height, and tells the frame where they are.
    void place(const Preset& preset, const Sight& sight, int lines, const Bounds& level,
               FrameUniforms& frame);
    void bind_textures() const;
    [[nodiscard]] bool has_body_shadow() const { return body_shadow.size.x > 0; }
    [[nodiscard]] bool has_ground() const { return ground.size.x > 0; }

    gl::Target terrain_shadow, body_shadow, ground;
    Bounds terrain_casters;  // what may throw a shadow into the first
    Bounds lit_floor;        // what the last covers
};

}  // namespace swathe::render
