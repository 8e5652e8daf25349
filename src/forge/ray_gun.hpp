#pragma once

#include <array>

#include "forge/held_weapon.hpp"

namespace swathe::forge {

// Made on first use. Its clip for HandMotion::reload is the recovery from a blast.
[[nodiscard]] const HeldWeapon& ray_gun();

// What the trigger does to the gun. It is in no clip, so that it can go on through any move.
struct RayGunWorks {
    float spread = 0.0f;  // of the prongs, from 0 to 1
    float turn = 0.0f;    // degrees, of the coil
};
// Adds that to a skinning pose.
void work_ray_gun(std::span<Transform> skinning, const RayGunWorks& works);

// Where it lets off steam, in the bind pose, each facing the way that it blows.
[[nodiscard]] std::array<Transform, 2> ray_gun_vents();

}  // namespace swathe::forge
