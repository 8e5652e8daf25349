#pragma once

#include "mesh/model.hpp"

namespace swathe::forge {

// The rifle's clips, in the order of Model::clips. They move its parts and the hands; recoil and sway are
// added on top, to the whole model.
enum class RifleMotion : std::uint8_t {
    idle,
    fire,
    reload,
    jump,
    dash,
    slide,
    wall_run_left,  // the wall is on the left
    wall_run_right,
    wall_run_up,
    climb,  // to be advanced by distance: see climb_loop_height
    mantle,
    slam,  // to be held at its end until the landing
};

inline constexpr float climb_loop_height = 2.0f;  // m

// A weapon and the arms that hold it, in the eye's own space: looking along -Z, with X to the right.
struct HeldWeapon {
    mesh::Model model;
    float field_of_view = 0.0f;  // vertical degrees that it is composed for
    glm::vec3 muzzle{0.0f};
    glm::vec3 grip{0.0f};  // recoil and sway turn about this point
};

// Made on first use.
[[nodiscard]] const HeldWeapon& rifle();

}  // namespace swathe::forge
