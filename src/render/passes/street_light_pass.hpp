#pragma once

#include "render/device.hpp"
#include "render/frame_uniforms.hpp"
#include "render/projection.hpp"
#include "render/scenery/level_mesh.hpp"

namespace swathe::render {

// The lamps of a level, and the shelter of its streets: the maps that other passes are lit by, and halos.
class StreetLightPass {
public:
    StreetLightPass(const Preset& preset, const LevelMesh& mesh, std::span<const glm::vec3> lamps,
                    const Bounds& play);

    // Tells the frame where the maps lie.
    void place(FrameUniforms& frame) const { frame.street_map = place_; }
    void bind_textures() const;
    void draw_halos(Device& device, const Sight& sight);

private:
    std::vector<glm::vec4> halos_;  // and the metres within which each fades away
    glm::vec4 place_{0.0f};
    gl::Texture lamp_map_, shelter_map_;
    gl::Program halo_;
    gl::VertexArray layout_;
    Batch<glm::vec4> seen_;
};

}  // namespace swathe::render
