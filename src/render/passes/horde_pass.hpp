#pragma once

#include "game/enemies/horde.hpp"
#include "render/gpu_model.hpp"
#include "render/projection.hpp"

namespace swathe::render {

// The living: one instanced draw for each LOD, and their embers, shadows and light on the floor.
class HordePass {
public:
    explicit HordePass(const Preset& preset);

    // Chooses what to draw. `lit_floor` is what the ground map covers.
    void prepare(Device& device, const game::Horde& horde, const Sight& sight, const Bounds& lit_floor,
                 float lag);
    void draw_shadows(Device& device) const;
    void draw_ground_map(Device& device) const;
    void draw_bodies(Device& device) const;
    void draw_embers(Device& device) const;

private:
    static constexpr std::size_t lods = 4;
    static constexpr std::size_t detailed_lods = 2;  // fully skinned, and with shadows

    struct Ember {
        glm::vec3 position;
        float brightness, feet;
    };
    struct Limb {
        glm::vec3 a;
        float radius;
        glm::vec3 b;
    };

    const game::Species& species_;
    std::vector<GpuMesh> meshes_;
    GpuPoses poses_;
    gl::Program near_, far_, capsules_, glow_, ground_;
    gl::VertexArray ember_layout_, limb_layout_;
    std::array<Batch<ModelInstance>, lods> bodies_;
    Batch<Ember> embers_, floor_lights_;
    Batch<Limb> limbs_;
};

}  // namespace swathe::render
