#include "render/passes/arena_pass.hpp"

#include "core/time.hpp"
#include "forge/panels.hpp"
#include "render/frame_uniforms.hpp"

namespace swathe::render {
namespace {

// As in blocks.glsl.
constexpr std::array<level::Place, 4> wall_sides{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};
constexpr float void_height = -90.0f;
static_assert(level::largest_arena <= 256);
constexpr int ramp_faces = 4;
constexpr float furthest = 1500.0f;  // m; past the far corner of the largest arena

}  // namespace

ArenaPass::ArenaPass(const Preset& preset)
    : lit_{gl::make_program("blocks", preset.quality), gl::make_program("blocks", preset.quality, {"RAMPS"})},
      shadow_{gl::make_program("blocks", preset.quality, {"DEPTH_ONLY"}),
              gl::make_program("blocks", preset.quality, {"DEPTH_ONLY", "RAMPS"})},
      panels_(
          gl::make_texture(GL_TEXTURE_2D_ARRAY, forge::make_panels(preset.panel_size), preset.anisotropy)),
      indices_(gl::make_quad_indices(ramp_faces)),
      ramp_layout_(gl::make_vertex_array()),
      face_layout_(gl::make_vertex_array()) {
    if (preset.quality == view::Quality::low) gl::use_one_mipmap(panels_);
    glVertexArrayElementBuffer(ramp_layout_, indices_);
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
void ArenaPass::list_faces(const Bounds& region, glm::vec3 facing, const auto& shows) {
    constexpr float half_block = 0.5f * level::block_size;
    const level::Place low = level::place_of(region.min, size_);
    const level::Place high = level::place_of(region.max, size_);
    const auto height_at = [this](level::Place at) {
        const bool inside = std::min(at.x, at.y) >= 0 && std::max(at.x, at.y) < size_;
        return inside ? blocks_[at.y * size_ + at.x].height : void_height;
    };
    const auto add = [this](level::Place at, int face) {
        const auto first = static_cast<GLuint>(4 * (face + 8 * (at.x + 256 * at.y)));
        for (const GLuint corner : {0U, 2U, 1U, 1U, 2U, 3U}) face_indices_.items.push_back(first + corner);
    };
    for (int row = 0; row <= high.y - low.y; ++row) {
        for (int column = 0; column <= high.x - low.x; ++column) {
            const level::Place at{facing.x < 0.0f ? high.x - column : low.x + column,
                                  facing.z < 0.0f ? high.y - row : low.y + row};
            const glm::vec3 top = level::centre_of(at, size_) + up * height_at(at);
            if (shows(top, 1.5f * half_block, up)) add(at, 0);
            for (int wall = 0; wall < std::ssize(wall_sides); ++wall) {
                const float half_drop = 0.5f * (top.y - height_at(at + wall_sides[wall]));
                const glm::vec3 normal(wall_sides[wall].x, 0, wall_sides[wall].y);
                if (half_drop > 0.0f &&
                    shows(top + normal * half_block - up * half_drop, half_block + half_drop, normal))
                    add(at, 1 + wall);
            }
        }
    }
}

void ArenaPass::draw(Device& device, const Programs& programs) {
    bind_blocks();
    glUseProgram(programs.ramps);
    glUniform1i(0, size_);
    device.draw_indexed(ramp_layout_, 6 * ramp_faces, ramps_);
    glUseProgram(programs.blocks);
    glUniform1i(0, size_);
    device.draw_indices(face_layout_, face_indices_.uploaded);
}

void ArenaPass::draw_shadow(Device& device, const Bounds& region) {
    const glm::vec3 sun = sun_direction();
    list_faces(region, -sun,
               [sun](glm::vec3, float, glm::vec3 normal) { return glm::dot(normal, sun) > 0.0f; });
    face_indices_.upload(device.stream);
    draw(device, shadow_);
}

void ArenaPass::bind_panels() const {
    glBindTextureUnit(panels_unit, panels_);
}

void ArenaPass::survey(Device& device, const Sight& sight) {
    constexpr float between_eyes = 0.2f;  // m
    const glm::vec3 eye = sight.eye().position;
    list_faces(sight.bounds(furthest), sight.eye().forward(),
               [&](glm::vec3 centre, float radius, glm::vec3 normal) {
                   return glm::dot(eye - centre, normal) > -between_eyes && sight.sees(centre, radius);
               });
    face_indices_.upload(device.stream);
}

}  // namespace swathe::render
