#pragma once

#include "level/arena/blocks.hpp"
#include "render/device.hpp"
#include "render/projection.hpp"

namespace swathe::render {

// Blocks and ramps: two draws from one buffer, which is written once a frame. Of the blocks, only the faces
// that can be seen are listed.
class ArenaPass {
public:
    explicit ArenaPass(const Preset& preset);

    // Returns whether anything has moved since the last frame.
    bool prepare(Device& device, const level::Blocks& blocks, float lag);
    // Slabs are faced with the same panels.
    void bind_panels() const;
    // Decals ride on them.
    void bind_blocks() const { uploaded_.bind_as(GL_SHADER_STORAGE_BUFFER, 0); }
    void draw_shadow(Device& device, const Bounds& region);
    // Lists the faces that any view can see. It must come after the shadow, which has a list of its own.
    void survey(Device& device, const Sight& sight);
    void draw(Device& device) { draw(device, lit_); }

private:
    struct GpuBlock {
        float height, ramp_rise;
        std::int32_t ramp, ramp_list;
    };
    struct Programs {
        gl::Program blocks, ramps;
    };

    // `shows` is given a face's centre, its radius and its normal.
    void list_faces(const Bounds& region, glm::vec3 facing, const auto& shows);
    void draw(Device& device, const Programs& programs);

    Programs lit_, shadow_;
    gl::Texture panels_;
    gl::Buffer indices_;
    gl::VertexArray ramp_layout_, face_layout_;
    Batch<GLuint> face_indices_;
    std::vector<GpuBlock> blocks_;
    std::optional<level::Layout> at_rest_;  // what blocks_ holds, if they are still
    Slice uploaded_;
    int size_ = 0, ramps_ = 0;
};

}  // namespace swathe::render
