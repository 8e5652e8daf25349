#pragma once

#include <glm/mat3x4.hpp>

#include "game/enemies/enemy.hpp"
#include "render/coat.hpp"
#include "render/passes/shade_pass.hpp"
#include "render/projection.hpp"
#include "render/remnants/mesh_pool.hpp"
#include "render/remnants/wardrobe.hpp"

namespace swathe::render {

// Pieces, corpses and the maimed. Each has a mesh and a pose of its own, yet all are three draws.
class RemnantPass {
public:
    RemnantPass(const debris::Debris& debris, const Coat& coat);

    void forget_run() { pool_.forget_run(); }
    void prepare(Device& device, const Scene& scene, const Sight& sight, ShadePass& shade);
    void draw(Device& device) const;

private:
    // As data/shaders/remnants.glsl takes it.
    struct Instance {
        float lamps = 0.0f, heat = 0.0f, soot = 0.0f, dissolved = 0.0f;
        GLuint first_joint = 0, first_material = 0;
        float heft = 1.0f;
        glm::vec3 feet{0.0f};  // from which it rears away from the eye
    };
    // What one program draws.
    struct Group {
        gl::Program program;
        Batch<DrawCommand> commands;
        std::int64_t triangles = 0;
    };
    struct Sighting {
        std::size_t slot;
        glm::vec3 centre;
        float radius, pixels;
        std::optional<game::Stance> stance;  // of its wearer
    };

    void survey(const Scene& scene, const Sight& sight);
    [[nodiscard]] Instance pose_living(const game::Stance& stance, const game::Game& game, game::EnemyId id);
    [[nodiscard]] Instance pose_dead(const debris::Remnant& remnant, float lag);
    void add_draws(const MeshPool::Place& place, const Instance& instance);
    void add_shade(const Sighting& seen, const debris::Remnant& remnant, GLuint first_joint, bool shadow,
                   ShadePass& shade);
    void warm_up();

    game::Roster roster_;
    Wardrobe wardrobe_;
    MeshPool pool_;
    gl::Buffer materials_;
    gl::VertexArray layout_;
    Group skins_, dissolving_skins_, cut_faces_;
    std::vector<Sighting> sightings_;
    Batch<Instance> instances_;
    Batch<glm::mat3x4> joints_;  // each column is a row of the transform
    float clock_ = 0.0f;         // s, the debris's at this frame
    bool warm_ = false;
};

}  // namespace swathe::render
