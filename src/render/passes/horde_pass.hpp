#pragma once

#include "game/enemies/enemy.hpp"
#include "render/coat.hpp"
#include "render/gpu_model.hpp"
#include "render/passes/shade_pass.hpp"
#include "render/projection.hpp"

namespace swathe::render {

// The living of one kind: one instanced draw for each LOD, and their embers. The maimed are left to
// RemnantPass.
class HordePass {
public:
    HordePass(const Preset& preset, game::EnemyKind kind, const game::Species& species);

    // How brightly its lamps burn and how hot its plates are: the warning of a blow, and the sign of a hit.
    [[nodiscard]] static glm::vec2 heat_of(game::EnemyState state, float seconds);

    // Chooses what to draw.
    void prepare(Device& device, const Scene& scene, const Sight& sight, ShadePass& shade);
    void draw_bodies(Device& device) const;
    void draw_embers(Device& device) const;

private:
    static constexpr std::size_t lods = 4;
    static constexpr std::size_t detailed_lods = 2;  // fully skinned

    game::EnemyKind kind_;
    const game::Species& species_;
    Coat coat_;
    std::vector<GpuMesh> meshes_;
    GpuPoses poses_;
    gl::Program near_, far_, glow_;
    gl::VertexArray ember_layout_;
    std::array<Batch<ModelInstance>, lods> bodies_;
    Batch<Ember> embers_;
};

}  // namespace swathe::render
