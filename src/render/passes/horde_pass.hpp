#pragma once

#include "render/horde/culler.hpp"
#include "render/horde/impostors.hpp"

namespace swathe::render {

// The living, of every kind, in eight draws however many there are. The bodies of the maimed are left to
// RemnantPass. docs/rendering.md explains it.
class HordePass {
public:
    // `coat` is the husk's, and must be bound when the bodies are drawn.
    HordePass(Device& device, const game::Roster& roster, const Coat& coat);

    void forget_run() { culler_.forget_run(); }
    // Chooses what to draw, for all views at once.
    void prepare(Device& device, const Scene& scene, const Sight& sight) {
        culler_.run(device, scene, sight, troupe_);
    }
    void draw_shadows(Device& device) const;
    void draw_ground_map(Device& device) const;
    void draw_bodies(Device& device) const;
    void draw_embers(Device& device) const;

private:
    Troupe troupe_;
    HordeCuller culler_;
    Impostors impostors_;
    gl::Program near_, far_, shadows_, glow_, ground_;
    gl::Buffer ember_indices_;
    gl::VertexArray ember_layout_;
};

}  // namespace swathe::render
