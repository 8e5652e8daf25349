#include "sheets.hpp"

#include "canvas.hpp"
#include "civilian_sheets.hpp"
#include "cuts.hpp"
#include "enemy_sheets.hpp"
#include "forge/blade.hpp"
#include "forge/ray_gun.hpp"
#include "forge/rifle.hpp"
#include "layout.hpp"

namespace swathe::viewer {
namespace {

Image weapon_in(const forge::HeldWeapon& weapon, forge::HandMotion motion, float progress, glm::ivec2 size,
                const Camera& camera) {
    const mesh::Model& model = weapon.model;
    Canvas canvas(size.x, size.y, camera);
    canvas.draw(posed(model, model.mesh, motion, progress), model.materials);
    return canvas.picture();
}

Camera player_eye() {
    return {.field_of_view = forge::held_field_of_view};
}

Image over_crosshair(const forge::HeldWeapon& weapon, forge::HandMotion motion, float progress,
                     glm::ivec2 size) {
    Image image = weapon_in(weapon, motion, progress, size, player_eye());
    for (int i = -8; i <= 8; ++i) {
        image.at(image.width / 2 + i, image.height / 2) = glm::u8vec4(255);
        image.at(image.width / 2, image.height / 2 + i) = glm::u8vec4(255);
    }
    return image;
}

Image first_person(const forge::HeldWeapon& weapon) {
    return over_crosshair(weapon, forge::HandMotion::idle, 0.0f, {1920, 1080});
}

// A row for each clip.
Image arm_strips(const forge::HeldWeapon& weapon, std::initializer_list<forge::HandMotion> motions) {
    std::vector<Image> cells;
    for (const forge::HandMotion motion : motions) {
        for (const float progress : {0.1f, 0.33f, 0.56f, 0.8f}) {
            cells.push_back(over_crosshair(weapon, motion, progress, {480, 270}));
        }
    }
    return tiled(cells, 4);
}

Image open_moves(const forge::HeldWeapon& weapon) {
    using enum forge::HandMotion;
    return arm_strips(weapon, {jump, dash, slide, slam});
}

Image wall_moves(const forge::HeldWeapon& weapon) {
    using enum forge::HandMotion;
    return arm_strips(weapon, {wall_run_left, wall_run_right, wall_run_up, climb, mantle});
}

Image weapon_turntable(const forge::HeldWeapon& weapon, float height) {
    const glm::vec3 middle = glm::mix(weapon.grip, weapon.muzzle, 0.3f);
    std::vector<Image> cells;
    for (const float yaw : {-85.0f, -140.0f, 95.0f, -40.0f}) {
        cells.push_back(
            weapon_in(weapon, forge::HandMotion::idle, 0.0f, {960, 540}, orbit(middle, height, yaw)));
    }
    return tiled(cells, 2);
}

Image reload(const forge::HeldWeapon& gun) {
    constexpr int count = 16;
    std::vector<Image> cells;
    cells.reserve(count);
    for (int i = 1; i <= count; ++i) {
        cells.push_back(weapon_in(gun, forge::HandMotion::reload, static_cast<float>(i) / count, {480, 270},
                                  player_eye()));
    }
    return tiled(cells, 4);
}

}  // namespace

const std::vector<Sheet>& sheets() {
    static const std::vector<Sheet> all{
        {"line-up", "every enemy but the giant, side by side", line_up},
        {"outlines", "their silhouettes from three sides, standing and winding up", outlines},
        {"civilians", "a row of townspeople", civilian_crowd},
        {"outfits", "four of them from three sides", civilian_turntable},
        {"faces", "their hair, hats and faces, close up", civilian_faces},
        {"walks", "their four walks and two runs", civilian_gaits},
        {"idles", "their three ways of standing", civilian_idles},
        {"far-folk", "their five levels of detail", civilian_lods},
        {"folk-outlines", "their silhouettes at 32 pixels, above a husk's", civilian_outlines},
        {"caps", "a cut husk, and the wireframe of its caps", [] { return tiled(cut_views(), 2); }},
        {"first-person", "the rifle as the player sees it", [] { return first_person(forge::rifle()); }},
        {"rifle", "the rifle from four sides", [] { return weapon_turntable(forge::rifle(), 0.6f); }},
        {"reload", "the reload clip", [] { return reload(forge::rifle()); }},
        {"moves", "the arms in a jump, a dash, a slide and a slam",
         [] { return open_moves(forge::rifle()); }},
        {"wall-moves", "the arms in the three wall runs, a climb and a mantle",
         [] { return wall_moves(forge::rifle()); }},
        {"raygun-held", "the ray gun as the player sees it", [] { return first_person(forge::ray_gun()); }},
        {"raygun", "the ray gun from four sides", [] { return weapon_turntable(forge::ray_gun(), 0.6f); }},
        {"recover", "its recovery from a blast", [] { return reload(forge::ray_gun()); }},
        {"raygun-moves", "as moves, with the ray gun", [] { return open_moves(forge::ray_gun()); }},
        {"raygun-walls", "as wall-moves, with the ray gun", [] { return wall_moves(forge::ray_gun()); }},
        {"blade-held", "the blade as the player sees it", [] { return first_person(forge::blade()); }},
        {"blade", "the blade from four sides", [] { return weapon_turntable(forge::blade(), 1.0f); }},
        {"blade-moves", "as moves, with the blade", [] { return open_moves(forge::blade()); }},
        {"blade-walls", "as wall-moves, with the blade", [] { return wall_moves(forge::blade()); }},
    };
    return all;
}

}  // namespace swathe::viewer
