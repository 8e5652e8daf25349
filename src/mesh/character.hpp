#pragma once

#include <array>
#include <vector>

#include "core/geometry.hpp"
#include "mesh/model.hpp"

namespace swathe::mesh {

// A character's clips, in the order of Model::clips.
enum class Motion : std::uint8_t {
    idle,
    run,
    spawn,
    wind_up,
    strike,
    stagger,
    die,
    crawl,
    crawl_wind_up,
    crawl_strike,  // with no use of the legs
    climb          // loops, up a wall or a heap of others
};

// What can be lost without dying. The head counts as trunk.
enum class Limb : std::uint8_t { trunk, left_arm, right_arm, left_leg, right_leg };

// Stands in for a limb in hit tests and shadows.
struct BoneCapsule {
    int joint = 0;
    Capsule shape;  // in the bind pose
    bool head = false;
    Limb limb = Limb::trunk;
};

// One of the rigid pieces that a character bursts into. Its vertices are in the bind pose, less `centre`.
struct Fragment {
    int joint = 0;
    glm::vec3 centre{0.0f};
    float radius = 0.0f;       // m from the centre to the ground when it lies at rest
    std::array<Mesh, 2> lods;  // near, far
};

// An enemy's body. As in glTF it faces +Z, with its feet on y = 0.
struct Character {
    Model model;
    std::array<Mesh, 4> lods;  // the first is the model's own mesh
    std::vector<BoneCapsule> capsules;
    std::vector<Fragment> fragments;
    float height = 0.0f;          // m, standing as in `idle`
    float stride = 0.0f;          // m that one loop of `run` covers with no foot sliding
    float crawl_stride = 0.0f;    // likewise for `crawl`
    float strike_seconds = 0.0f;  // when the blow lands in `strike` and `crawl_strike`
    int ember_joint = 0;          // carries the glow that shows from far away
    glm::vec3 ember{0.0f};        // in the bind pose
};

}  // namespace swathe::mesh
