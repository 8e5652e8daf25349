#pragma once

#include "render/civilians/throng.hpp"
#include "render/passes/shade_pass.hpp"

namespace swathe::render {

// Townspeople, in three draws however many there are. docs/rendering.md explains it.
class CivilianPass {
public:
    explicit CivilianPass(const Preset& preset);

    void forget_run() { throng_.forget_run(); }
    // For all views at once. `behind` is as in Moment.
    void prepare(Device& device, std::span<const game::Civilian> civilians, const Sight& sight, float time,
                 float behind);
    void cast_shadows(ShadePass& shade) const;
    void draw_bodies(Device& device) const;
    // The dark under their feet.
    void draw_contact_shade(Device& device) const;

private:
    static constexpr std::size_t lod_count = forge::Townsfolk::lod_count;

    // The LODs that one program draws.
    struct Rank {
        gl::Program program;
        Batch<DrawCommand> commands;
        std::int64_t triangles = 0;
    };

    void upload_meshes();
    void list_pieces();

    Throng throng_;
    std::array<std::array<DrawCommand, forge::folk::piece_count>, lod_count> runs_{};  // one for each mesh
    std::array<std::uint32_t, lod_count> pieces_at_{};  // a bit for each piece that a LOD has
    std::array<Rank, 2> ranks_;                         // near, far
    Batch<Passerby> figures_;
    Batch<glm::vec4> footings_;
    gl::Program contact_;
    gl::Buffer vertices_, indices_, poses_;
    gl::VertexArray layout_, footing_layout_;
};

}  // namespace swathe::render
