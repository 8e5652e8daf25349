#pragma once

#include "render/device.hpp"
#include "render/projection.hpp"
#include "render/scenery/chunks.hpp"

namespace swathe::render {

// A level that is a mesh. It is uploaded once, and each frame draws the chunks that are in sight.
class SceneryPass {
public:
    // `mesh` is the scenery's, and `play` is the part that the player can reach.
    SceneryPass(const Preset& preset, const mesh::Scenery& scenery, LevelMesh mesh, const Bounds& play);

    void draw_shadow(Device& device, const SunView& view);
    void draw(Device& device, const Chunks::Viewer& viewer);

private:
    // Near things of every material are drawn before far ones, which they hide.
    static constexpr std::array<float, 2> band_ends{30.0f, 120.0f};  // m

    // A material. Its textures are owned by textures_, and are 0 where it has none.
    struct Batch {
        mesh::Material material;
        Traits traits;
        GLuint colour_map = 0, emissive_map = 0, normal_map = 0;
        GLuint program = 0, shadow_program = 0;
        bool cut_out = false;
        std::array<std::vector<DrawCommand>, band_ends.size() + 1> bands;
    };

    void add_batches(const Preset& preset, const mesh::Scenery& scenery, const LevelMesh& mesh);
    void choose_programs(view::Quality quality, Batch& batch);
    void queue(const Chunks::Run& run);
    void flush(Device& device, Batch& batch, std::size_t band) const;

    std::vector<std::pair<std::string, gl::Program>> programs_;
    std::vector<gl::Texture> textures_;
    std::vector<Batch> batches_;  // in the order of the materials
    std::vector<Batch*> order_;   // of those that are in use
    Chunks chunks_;
    gl::Buffer vertices_, indices_;
    gl::VertexArray layout_;
};

}  // namespace swathe::render
