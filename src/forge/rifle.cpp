#include "forge/rifle.hpp"

#include "forge/held/arms.hpp"
#include "forge/held/assembly.hpp"
#include "forge/rifle/clips.hpp"
#include "forge/rifle/gun.hpp"
#include "forge/rifle/rig.hpp"

namespace swathe::forge {
namespace {

HeldWeapon make_rifle() {
    using rifle_parts::pistol_grip;
    Kit kit;
    rifle_parts::add_gun(kit);
    held_parts::add_left_arm(kit);
    // The right arm never lets go, so it is part of the gun.
    held_parts::add_right_hand(kit, pistol_grip());
    held_parts::add_forearm(kit, held_parts::right_forearm_to(pistol_grip(), {-0.14f, -0.29f, -0.28f}),
                            held_parts::weapon);
    return held_parts::assemble(
        kit, {{.name = "rifle", .skeleton = rifle_parts::skeleton(), .clips = rifle_parts::clips()},
              rifle_parts::muzzle,
              pistol_grip().position});
}

}  // namespace

const HeldWeapon& rifle() {
    static const HeldWeapon made = make_rifle();
    return made;
}

glm::vec3 rifle_ejection_port() {
    return held_parts::seen_from_eye().apply({-0.035f, 0.1f, 0.15f});
}

}  // namespace swathe::forge
