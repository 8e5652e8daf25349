#pragma once

#include "mesh/model.hpp"

namespace swathe::forge {

// A held weapon's clips, in the order of Model::clips. They move its parts and the hands; recoil and sway are
// added on top, to the whole model.
enum class HandMotion : std::uint8_t {
    idle,
    jump,
    dash,
    slide,
    wall_run_left,  // the wall is on the left
    wall_run_right,
    wall_run_up,
    climb,  // to be advanced by distance: see climb_loop_height
    mantle,
    slam,    // to be held at its end until the landing
    reload,  // only a gun has this, which for the ray gun is its recovery from a blast
    fire,    // and only the rifle this
};

inline constexpr float climb_loop_height = 2.0f;    // m
inline constexpr float held_field_of_view = 44.0f;  // vertical degrees that held weapons are composed for

// A weapon and the arms that hold it, in the eye's own space: looking along -Z, with X to the right.
struct HeldWeapon {
    mesh::Model model;
    glm::vec3 muzzle{0.0f};  // or a blade's point
    glm::vec3 grip{0.0f};    // recoil and sway turn about this point

    [[nodiscard]] const mesh::Clip& clip(HandMotion motion) const {
        return model.clips.at(static_cast<std::size_t>(motion));
    }
};

}  // namespace swathe::forge
