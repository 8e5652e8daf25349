#include "render/passes/slab_pass.hpp"

#include "core/time.hpp"
#include "level/arena/fixtures.hpp"

namespace swathe::render {
namespace {

using level::Slab;

constexpr int slab_faces = 6;

}  // namespace

SlabPass::SlabPass(const Preset& preset)
    : lit_(gl::make_program("slabs", preset.quality)),
      shadow_(gl::make_program("slabs", preset.quality, {"DEPTH_ONLY"})),
      indices_(gl::make_quad_indices(slab_faces)),
      layout_(gl::make_vertex_array(
          {},
          {{4, offsetof(Slab, min)}, {3, offsetof(Slab, max)}, {1, offsetof(Slab, kind), GL_UNSIGNED_INT}})) {
    glVertexArrayElementBuffer(layout_, indices_);
}

void SlabPass::prepare(Device& device, const level::Level& level, bool moved, float lag) {
    if (level.blocks() && moved) {
        const level::Layout& layout = level.blocks()->layout();
        fixtures_.clear();
        layout.for_each_place([&](level::Place at) {
            if (!layout[at].fixture) return;
            const level::BlockPose pose = level.blocks()->pose(at, lag * tick_seconds);
            Slab slab = level::slab_of(*layout[at].fixture);
            if (pose.extension < 0.02f) return;
            // A panel's part within its block is left out, or the two would fight over their shared face.
            const glm::vec3 top = level::centre_of(at, layout.size()) + up * pose.height;
            slab.max.y *= pose.extension;
            fixtures_.push_back({slab.min + top, 0.0f, slab.max + top, slab.kind});
        });
    }
    uploaded_ = device.stream.write(level.stage() ? level.stage()->slabs : fixtures_);
}

void SlabPass::draw(Device& device, GLuint program) const {
    if (uploaded_.count == 0) return;
    glUseProgram(program);
    uploaded_.bind_as_instances(layout_);
    device.draw_indexed(layout_, 6 * slab_faces, uploaded_.count);
}

}  // namespace swathe::render
