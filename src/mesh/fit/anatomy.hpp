#pragma once

#include <array>

#include "mesh/character.hpp"
#include "mesh/fit/figure.hpp"

namespace swathe::mesh::fit {

// Which joints are which. -1 stands for a part that the figure lacks.
struct Anatomy {
    struct Chain {
        int upper = -1, lower = -1;  // the shoulder or hip, and the elbow or knee
        int last = -1;               // the furthest joint
    };

    std::array<Chain, 4> chains;  // in the order of Limb, from left_arm
    std::vector<Limb> limbs;      // for each joint
    int head = -1;
    bool on_all_fours = false;

    [[nodiscard]] static Limb limb_of_chain(std::size_t chain) { return static_cast<Limb>(chain + 1); }
    [[nodiscard]] bool upright_with_legs() const { return !on_all_fours && chains[2].upper >= 0; }
    // All but the arms of a biped.
    [[nodiscard]] bool bears_weight(int joint) const {
        return on_all_fours || (limbs[joint] != Limb::left_arm && limbs[joint] != Limb::right_arm);
    }
};

// By the joints' names, and failing that by their places. The figure must face +Z.
[[nodiscard]] Anatomy anatomy_of(const Figure& figure);

}  // namespace swathe::mesh::fit
