#include "forge/ray_gun.hpp"

#include "forge/held/arms.hpp"
#include "forge/held/assembly.hpp"
#include "forge/ray_gun/clips.hpp"
#include "forge/ray_gun/gun.hpp"
#include "forge/ray_gun/rig.hpp"

namespace swathe::forge {
namespace {

HeldWeapon make_ray_gun() {
    Kit kit;
    ray_gun_parts::add_gun(kit, held_parts::Mounting::handles);
    held_parts::add_gunner(kit);
    return held_parts::assemble(
        kit,
        {{.name = "raygun", .skeleton = ray_gun_parts::skeleton(), .clips = ray_gun_parts::clips()},
         held_parts::muzzle,
         held_parts::pistol_grip().position},
        ray_gun_parts::hold());
}

}  // namespace

const HeldWeapon& ray_gun() {
    static const HeldWeapon made = make_ray_gun();
    return made;
}

void work_ray_gun(std::span<Transform> skinning, const RayGunWorks& works) {
    using namespace ray_gun_parts;
    constexpr float emitter_travel = 0.03f;  // m
    const auto move = [&](Bone bone, const Transform& by) {
        const Transform joint = hold() * Transform{at(bone)};
        skinning[bone] = skinning[bone] * joint * by * joint.inverse();
    };
    move(coil, {.rotation = look_rotation(0.0f, 0.0f, works.turn)});
    move(emitter, {{0.0f, 0.0f, -emitter_travel * works.spread}});
    for (const Prong& prong : prongs) move(prong.bone, {.rotation = prong.opened(works.spread)});
}

std::array<Transform, 2> ray_gun_vents() {
    const auto vent = [](float side) {
        const glm::vec3 mouth{0.04f * side, 0.11f, 0.0f};
        return ray_gun_parts::hold() * frame_along(mouth, mouth - glm::vec3(0.7f * side, 1.0f, 0.3f), up);
    };
    return {vent(1.0f), vent(-1.0f)};
}

}  // namespace swathe::forge
