#pragma once

#include "debris/remnant.hpp"
#include "game/enemies/species.hpp"
#include "render/device.hpp"
#include "render/remnants/coarsener.hpp"
#include "render/remnants/packer.hpp"

namespace swathe::render {

// The GPU's copy of every remnant's mesh, in two buffers made at load. A slot holds one LOD at a time.
// Meshes go through the stream and are copied in by the GPU, in order, so a frame in flight is never torn.
class MeshPool {
public:
    // Where a mesh is in the buffers.
    struct Place {
        GLuint first_vertex = 0, first_index = 0;
        GLuint skin_indices = 0, cut_indices = 0;
    };

    MeshPool(const game::Roster& roster, std::span<const debris::Remnant> remnants);

    void begin_frame() { lod_changes_ = 0; }
    // A new run counts its revisions from the start.
    void forget_run() {
        for (Slot& slot : slots_) slot.uploaded = slot.fitted = std::nullopt;
    }
    // Uploads the mesh if it has changed, or if another LOD is due and few have been made in this frame.
    [[nodiscard]] Place place_of(Device& device, std::size_t slot, const debris::Remnant& remnant,
                                 float pixels);
    // The body's capsules, shrunk to what is left of it.
    [[nodiscard]] std::span<const mesh::BoneCapsule> capsules_of(std::size_t slot,
                                                                 const debris::Remnant& remnant);
    void attach_to(GLuint vertex_array) const;

private:
    struct Slot {
        Place place;
        std::size_t most_vertices = 0;
        std::optional<std::uint32_t> uploaded, fitted;  // revisions
        std::size_t lod = 0;
        std::vector<mesh::BoneCapsule> capsules;
    };

    game::Roster roster_;
    std::array<std::array<Place, 4>, game::enemy_kinds.size()> whole_;  // for each kind and LOD
    std::vector<Slot> slots_;
    gl::Buffer vertices_, indices_;
    Coarsener coarsener_;
    Packer packer_;
    int lod_changes_ = 0;
};

}  // namespace swathe::render
