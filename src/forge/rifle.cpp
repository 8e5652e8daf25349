#include "forge/rifle.hpp"

#include "forge/held/arms.hpp"
#include "forge/held/assembly.hpp"
#include "forge/rifle/clips.hpp"
#include "forge/rifle/gun.hpp"
#include "forge/rifle/rig.hpp"

namespace swathe::forge {
namespace {

HeldWeapon make_rifle() {
    Kit kit;
    rifle_parts::add_gun(kit, held_parts::Mounting::handles);
    held_parts::add_gunner(kit);
    return held_parts::assemble(
        kit, {{.name = "rifle", .skeleton = rifle_parts::skeleton(), .clips = rifle_parts::clips()},
              rifle_parts::muzzle,
              held_parts::pistol_grip().position});
}

}  // namespace

const HeldWeapon& rifle() {
    static const HeldWeapon made = make_rifle();
    return made;
}

glm::vec3 rifle_ejection_port() {
    return held_parts::seen_from_eye().apply(rifle_parts::ejection_port);
}

Transform rifle_sight() {
    return held_parts::seen_from_eye() * Transform{rifle_parts::sight_dot, look_rotation(180.0f)};
}

}  // namespace swathe::forge
