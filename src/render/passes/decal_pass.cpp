#include "render/passes/decal_pass.hpp"

#include "game/game.hpp"

namespace swathe::render {
namespace {

// The one under the beam's end is made afresh in each frame, and has a slot after the rings.
constexpr std::uint32_t hot_spot_slot = view::Decals::capacity;
constexpr GLuint decals_binding = 1;
// The newest scars, holes and scorches.
constexpr std::array<std::uint32_t, 3> most_drawn_on_low{32, 96, 384};

// A corner's bits are its x, y and z. The faces look inward, so that a box shows with the eye inside it.
constexpr std::array<GLuint, 36> inside_of_a_box{0, 2, 4, 4, 2, 6, 1, 5, 3, 3, 5, 7, 0, 4, 1, 1, 4, 5,
                                                 2, 3, 6, 6, 3, 7, 0, 1, 2, 2, 1, 3, 4, 6, 5, 5, 6, 7};

}  // namespace

DecalPass::DecalPass(const Preset& preset)
    : program_(gl::make_program("decals", preset.quality, {SceneTarget::variant_for(preset.samples)})),
      decals_(gl::make_storage((hot_spot_slot + 1) * sizeof(view::Decal))),
      indices_(gl::make_buffer(std::as_bytes(std::span(inside_of_a_box)))),
      layout_(gl::make_vertex_array()) {
    glVertexArrayElementBuffer(layout_, indices_);
}

void DecalPass::prepare(Device& device, const Scene& scene) {
    if (scene.decals == nullptr) forget_run();
    for (std::size_t i = 0; scene.decals != nullptr && i < sent_.size(); ++i) {
        const view::Decals::Ring& ring = scene.decals->rings()[i];
        for (std::uint64_t next = std::max(sent_[i].added, ring.added - ring.size()); next < ring.added;) {
            const std::uint64_t run = std::min(ring.added - next, ring.capacity - next % ring.capacity);
            const std::uint32_t slot = ring.slot(next);
            device.stream.write(scene.decals->slots().subspan(slot, run)).copy_to_slots(decals_, slot);
            next += run;
        }
        sent_[i] = ring;
    }
    hot_spot_ = scene.beam && scene.beam->normal;
    if (hot_spot_) {
        const view::Decal spot = view::scorch_at({scene.beam->to, *scene.beam->normal}, scene.time);
        device.stream.write(std::span(&spot, 1)).copy_to_slots(decals_, hot_spot_slot);
    }
    const std::optional<level::Blocks>& blocks = scene.game.level().blocks();
    arena_size_ = blocks ? blocks->layout().size() : 0;
}

void DecalPass::draw(Device& device, const SceneTarget& target) const {
    std::array<glm::uvec4, 3> rings{};
    GLsizei count = hot_spot_ ? 1 : 0;
    for (std::size_t i = 0; i < rings.size(); ++i) {
        const view::Decals::Ring& ring = sent_[i];
        const bool low = device.preset.quality == view::Quality::low;
        const std::uint32_t drawn = low ? std::min(ring.size(), most_drawn_on_low[i]) : ring.size();
        if (drawn > 0) rings[i] = {ring.first, ring.capacity, (ring.added - drawn) % ring.capacity, drawn};
        count += static_cast<GLsizei>(drawn);
    }
    if (count == 0) return;
    glUseProgram(program_);
    glUniform1i(0, arena_size_);
    glUniform1ui(1, hot_spot_slot);
    glUniform4uiv(2, static_cast<GLsizei>(rings.size()), &rings.front().x);
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, decals_binding, decals_);
    if (arena_size_ == 0) glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 0, decals_);  // declared, but not read
    SceneTarget::draw_on(Layer::level);
    target.bind_depth();
    // Only what is in front of a box's far side can be inside it.
    glEnable(GL_CULL_FACE);
    glDepthFunc(GL_LEQUAL);
    device.draw_indexed(layout_, inside_of_a_box.size(), count);
    glDepthFunc(GL_GEQUAL);
    glDisable(GL_CULL_FACE);
    SceneTarget::draw_on(std::nullopt);
}

}  // namespace swathe::render
