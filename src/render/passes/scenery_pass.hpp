#pragma once

#include "mesh/scenery.hpp"
#include "render/device.hpp"

namespace swathe::render {

// A level that is a mesh: uploaded once, and then one draw for each material.
class SceneryPass {
public:
    SceneryPass(const Preset& preset, const mesh::Scenery& scenery);

    void draw_shadow(Device& device) const;
    void draw(Device& device) const;

private:
    // A material's triangles. Its textures are owned by textures_, and are 0 where it has none.
    struct Batch {
        mesh::Material material;
        GLuint colour_map, emissive_map, normal_map;
        std::size_t first_index;
        GLsizei index_count;

        [[nodiscard]] bool textured() const {
            return colour_map != 0 || emissive_map != 0 || normal_map != 0;
        }
        [[nodiscard]] bool cut_out() const { return colour_map != 0 && material.alpha_cutoff > 0.0f; }
    };

    void draw_batch(Device& device, const Batch& batch) const;

    gl::Program plain_, textured_, cut_out_, shadow_, cut_out_shadow_;
    std::vector<gl::Texture> textures_;
    std::vector<Batch> batches_;
    gl::Buffer vertices_, indices_;
    gl::VertexArray layout_;
};

}  // namespace swathe::render
