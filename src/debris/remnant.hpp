#pragma once

#include <optional>
#include <span>

#include "core/transform.hpp"
#include "game/enemies/kind.hpp"
#include "mesh/mesh.hpp"

// What debris shows to the renderer and the sound. Times are the world's, so they slow down with it.
namespace swathe::debris {

// How many times larger than usual a body of that height is. Its pieces turn that much more slowly, and the
// works in its cut faces are that much coarser.
[[nodiscard]] inline float heft_of(float height) {
    constexpr float usual = 2.2f;  // m
    return std::max(height / usual, 1.0f);
}

// One slot of a pool made at load. It holds a corpse, a piece of one, or the mesh that a maimed enemy wears.
struct Remnant {
    // The most that a mesh of its own can have. They differ between slots, never change, and may be 0.
    std::size_t most_vertices = 0, most_indices = 0;

    // In the bind pose; null while the slot is free. Cut faces have the material after the model's last, and
    // their `second_uv.x` is Debris::clock() at the cut that made them.
    const mesh::Mesh* mesh = nullptr;
    game::EnemyKind kind = game::EnemyKind::husk;  // whose mesh, materials and joints they are
    bool whole = false;                            // the mesh is not its own, but the species' `model.mesh`
    std::uint32_t revision = 0;                    // changes whenever the mesh does

    // The living enemy that wears it. Then it is drawn in that enemy's stance, and nothing below counts.
    std::optional<std::uint32_t> wearer;

    // For each joint, what takes a bind position times `scale` into the world: now, and a tick ago.
    std::span<const Transform> pose, last_pose;
    float scale = 1.0f;
    glm::vec3 centre{0.0f};  // of a sphere that holds it
    float radius = 0.0f;     // m
    float age = 0.0f;        // s since it died or was severed
    float dissolved = 0.0f;  // from 0 to 1, when it is gone
};

// A cut that was made in the last tick.
struct FreshCut {
    glm::vec3 position, normal;  // the middle of the cut faces, and their plane's
    glm::vec3 blow;              // the way that the edge travelled
    float radius;                // m, of the cut faces
    bool of_the_living;          // and not of something already dead
};

// A remnant that struck the level hard in the last tick.
struct Impact {
    glm::vec3 position, normal;
    float speed;  // m/s
    float mass;   // kg, of the whole remnant
};

// A casing that met the floor in the last tick.
struct Bounce {
    glm::vec3 position;
    float speed;  // m/s
};

// What was simulated in the last tick.
struct Workload {
    std::size_t slicings = 0;    // calls of the slicer, with or without a cut to show for them
    std::size_t moving = 0;      // remnants; the others sleep
    std::size_t free_parts = 0;  // of the ragdolls among them; the others moved as one rigid body each
};

}  // namespace swathe::debris
