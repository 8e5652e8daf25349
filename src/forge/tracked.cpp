#include "forge/tracked.hpp"

#include "forge/blade/sword.hpp"
#include "forge/held/assembly.hpp"
#include "forge/ray_gun/gun.hpp"
#include "forge/ray_gun/rig.hpp"
#include "forge/rifle/gun.hpp"
#include "forge/rifle/rig.hpp"
#include "forge/tracked/gauntlet.hpp"

namespace swathe::forge {
namespace {

// Weapons are modelled pointing along +Z.
Transform about_face() {
    return {.rotation = look_rotation(180.0f)};
}

mesh::Mesh refitted(mesh::Mesh mesh, const Transform& fitting, float scale) {
    for (mesh::Vertex& vertex : mesh.vertices) {
        vertex.position = fitting.apply(vertex.position) * scale;
        vertex.normal = fitting.rotation * vertex.normal;
    }
    return mesh;
}

mesh::Mesh other_hand(mesh::Mesh mesh) {
    for (mesh::Vertex& vertex : mesh.vertices) {
        vertex.position.x = -vertex.position.x;
        vertex.normal.x = -vertex.normal.x;
    }
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) std::swap(mesh.indices[i], mesh.indices[i + 1]);
    return mesh;
}

// The screen shows a gun's left side alone, so only that has details. This copies those on `joints` to the
// right.
std::vector<Part> two_sided(const Kit& kit, std::initializer_list<JointId> joints) {
    std::vector<Part> parts;
    for (const Part& part : kit.parts()) {
        const auto lies_to = [&](float side) {
            return std::ranges::all_of(part.solid.points, [&](const Solid::Point& point) {
                return side * point.position.x > 0.001f && std::ranges::count(joints, point.skin.joint) > 0;
            });
        };
        if (!lies_to(-1.0f)) parts.push_back(part);
        if (lies_to(1.0f)) parts.push_back({mirrored(part.solid), part.size, part.bevel});
    }
    return parts;
}

// `hold` is where the screen has it.
TrackedGun refit_gun(void (*add_gun)(Kit&, held_parts::Mounting), std::initializer_list<JointId> one_sided,
                     const Transform& hold) {
    Kit kit;
    add_gun(kit, held_parts::Mounting::yoke);
    const Transform fitting = Transform{{0.0f, 0.0f, -TrackedGun::length / TrackedGun::scale}} *
                              about_face() * Transform{-held_parts::muzzle};
    return {refitted(held_parts::shaded(two_sided(kit, one_sided)), fitting, TrackedGun::scale),
            fitting * hold.inverse()};
}

TrackedModels make_tracked_models() {
    Kit fist;
    Kit yoke;
    Kit sword;
    tracked_parts::add_gauntlet(fist);
    tracked_parts::add_yoke(yoke);
    blade_parts::add_sword(sword, {});
    const mesh::Mesh right_fist = held_parts::shaded(fist.parts());
    return {.materials = held_parts::held_materials(),
            .left_fist = other_hand(right_fist),
            .right_fist = right_fist,
            .yoke = held_parts::shaded(yoke.parts()),
            .sword = refitted(held_parts::shaded(sword.parts()), about_face(),
                              TrackedModels::steel_length / blade_parts::point.z),
            .guns = {refit_gun(rifle_parts::add_gun,
                               {rifle_parts::receiver, rifle_parts::barrel, rifle_parts::bolt},
                               held_parts::seen_from_eye()),
                     refit_gun(ray_gun_parts::add_gun, {held_parts::weapon, ray_gun_parts::pump},
                               ray_gun_parts::hold())}};
}

}  // namespace

Transform TrackedGun::place(const Transform& on_the_screen) const {
    const Transform fitted = fitting * on_the_screen;
    return {fitted.position * scale, fitted.rotation};
}

Transform TrackedGun::motion(const Transform& on_the_screen) const {
    return place(on_the_screen * fitting.inverse());
}

const TrackedModels& tracked_models() {
    static const TrackedModels made = make_tracked_models();
    return made;
}

Transform fist_on_the_sword() {
    return {.rotation = look_rotation(0.0f, tracked_parts::rake - 90.0f)};
}

}  // namespace swathe::forge
