#include "render/passes/arena_pass.hpp"

#include "core/time.hpp"
#include "forge/panels.hpp"
#include "render/frame_uniforms.hpp"

namespace swathe::render {
namespace {

constexpr int block_faces = 5;
constexpr int ramp_faces = 4;
constexpr float furthest = 1500.0f;  // m; past the far corner of the largest arena

}  // namespace

ArenaPass::ArenaPass(const Preset& preset)
    : lit_{gl::make_program("blocks", preset.quality), gl::make_program("blocks", preset.quality, {"RAMPS"})},
      shadow_{gl::make_program("blocks", preset.quality, {"DEPTH_ONLY"}),
              gl::make_program("blocks", preset.quality, {"DEPTH_ONLY", "RAMPS"})},
      panels_(
          gl::make_texture(GL_TEXTURE_2D_ARRAY, forge::make_panels(preset.panel_size), preset.anisotropy)),
      indices_(gl::make_quad_indices(block_faces)),
      layout_(gl::make_vertex_array()) {
    glVertexArrayElementBuffer(layout_, indices_);
}

bool ArenaPass::prepare(Device& device, const level::Blocks& blocks, float lag) {
    const level::Layout& layout = blocks.layout();
    const bool still = blocks.phase() == level::Blocks::Phase::still;
    const bool moved = !still || at_rest_ != layout;
    if (moved) {
        at_rest_ = still ? std::optional(layout) : std::nullopt;
        size_ = layout.size();
        ramps_ = 0;
        blocks_.clear();
        layout.for_each_place([&](level::Place at) {
            const level::BlockPose pose = blocks.pose(at, lag * tick_seconds);
            const auto index = static_cast<std::int32_t>(blocks_.size());
            blocks_.push_back(
                {pose.height, pose.ramp_rise, layout[at].ramp ? static_cast<int>(*layout[at].ramp) : -1, 0});
            if (pose.ramp_rise > 0.0f) blocks_[ramps_++].ramp_list = index;
        });
    }
    uploaded_ = device.stream.write(blocks_);
    return moved;
}

// Rows and columns run the way that the eye faces, so near blocks hide far ones before they are shaded.
void ArenaPass::draw(Device& device, const Programs& programs, const Bounds& region, glm::vec3 facing) const {
    const level::Place low = level::place_of(region.min, size_);
    const level::Place high = level::place_of(region.max, size_);
    const glm::ivec2 span = high - low + 1;
    bind_blocks();
    glUseProgram(programs.ramps);
    glUniform1i(0, size_);
    device.draw_indexed(layout_, 6 * ramp_faces, ramps_);
    glUseProgram(programs.blocks);
    glUniform1i(0, size_);
    glUniform2i(1, facing.x < 0.0f ? high.x : low.x, facing.z < 0.0f ? high.y : low.y);
    glUniform2i(2, facing.x < 0.0f ? -span.x : span.x, facing.z < 0.0f ? -span.y : span.y);
    device.draw_indexed(layout_, 6 * block_faces, span.x * span.y);
}

void ArenaPass::draw_shadow(Device& device, const Bounds& region) const {
    draw(device, shadow_, region, -sun_direction());
}

void ArenaPass::bind_panels() const {
    glBindTextureUnit(panels_unit, panels_);
}

void ArenaPass::draw(Device& device, const Sight& sight) const {
    draw(device, lit_, sight.bounds(furthest), sight.eye().forward());
}

}  // namespace swathe::render
