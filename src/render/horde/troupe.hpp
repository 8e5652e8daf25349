#pragma once

#include "game/enemies/species.hpp"
#include "render/coat.hpp"
#include "render/gpu_model.hpp"

namespace swathe::render {

// The meshes, poses and bones of every kind in a roster, each in one buffer, so that one draw takes in all
// kinds.
class Troupe {
public:
    static constexpr std::size_t mesh_lods = 4;
    static constexpr std::size_t most_kinds = 6;  // as in data/shaders/horde_cull.glsl
    static_assert(game::enemy_kinds.size() <= most_kinds);

    // A looping clip, in rows of the table of poses.
    struct Loop {
        float first, steps, seconds;
        float stride;  // m that it covers, or 0 if it goes by the clock
    };
    // As data/shaders/horde_cull.glsl takes it.
    struct Kind {
        Loop run, idle;
        glm::vec3 ember;
        std::uint32_t ember_joint;
        float height, reach;  // m
        float presence;       // how much taller than it is it counts as, when its LOD is chosen
        float bare_heat;
        glm::uvec4 first_index, indices;  // of each LOD
        std::uint32_t first_bone, bones;
        float first_frame;
        float ember_height;  // m, when it stands
    };

    // The giant is seen from far nearer than its middle.
    [[nodiscard]] static float presence_of(game::EnemyKind kind) {
        return kind == game::EnemyKind::giant ? 4.0f : 1.0f;
    }

    // `coat` is the husk's. The other kinds have no textures.
    Troupe(const game::Roster& roster, const Coat& coat);

    [[nodiscard]] const game::Roster& roster() const { return roster_; }
    // In the roster's order. A kind's place here is its slot.
    [[nodiscard]] std::span<const Kind> kinds() const { return kinds_; }
    [[nodiscard]] const game::Species& species(std::size_t slot) const {
        return roster_[roster_.kinds()[slot]];
    }
    [[nodiscard]] GLuint kind_table() const { return kind_table_; }
    // Each takes ModelInstances. The second has a quad for each bone.
    [[nodiscard]] GLuint mesh_layout() const { return meshes_.layout(); }
    [[nodiscard]] GLuint bone_layout() const { return bone_layout_; }

    // Makes the program current, with the poses and bones bound for it.
    void use_with(GLuint program) const;

private:
    game::Roster roster_;
    GLuint joint_count_ = 0;  // of the kind with the most; the others' poses are padded
    std::vector<Kind> kinds_;
    GpuMesh meshes_;
    gl::Buffer kind_table_, poses_, bones_, bone_indices_;
    gl::VertexArray bone_layout_;
};

}  // namespace swathe::render
