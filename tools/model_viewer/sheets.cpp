#include "sheets.hpp"

#include "canvas.hpp"
#include "cuts.hpp"
#include "forge/blade.hpp"
#include "forge/husk.hpp"
#include "forge/ray_gun.hpp"
#include "forge/rifle.hpp"
#include "mesh/skinning.hpp"

namespace swathe::viewer {
namespace {

using mesh::Motion;

Image tiled(const std::vector<Image>& cells, int columns) {
    const int width = cells.front().width;
    const int height = cells.front().height;
    const int count = static_cast<int>(cells.size());
    Image sheet(width * columns, height * ((count + columns - 1) / columns));
    for (int i = 0; i < count; ++i) {
        for (int y = 0; y < height; ++y) {
            std::copy_n(&cells[i].pixels[y * width], width,
                        &sheet.at(i % columns * width, i / columns * height + y));
        }
    }
    return sheet;
}

Image enlarged(const Image& image, int factor) {
    Image result(image.width * factor, image.height * factor);
    for (int y = 0; y < result.height; ++y) {
        for (int x = 0; x < result.width; ++x) result.at(x, y) = image.at(x / factor, y / factor);
    }
    return result;
}

template <class ClipId>
mesh::Mesh posed(const mesh::Model& model, const mesh::Mesh& mesh, ClipId clip, float progress) {
    const std::vector<mesh::Pose>& frames = model.clips[static_cast<std::size_t>(clip)].frames;
    const mesh::Pose& frame = frames[std::lround(progress * static_cast<float>(frames.size() - 1))];
    return mesh::skinned(mesh, mesh::skinning_pose(model.skeleton, frame));
}

mesh::Mesh husk_in(Motion motion, float progress, std::size_t lod = 0) {
    return posed(forge::husk().model, forge::husk().lods[lod], motion, progress);
}

Canvas husk_canvas(const mesh::Mesh& mesh, glm::ivec2 size, const Camera& camera) {
    Canvas canvas(size.x, size.y, camera);
    canvas.draw(mesh, forge::husk().model.materials);
    return canvas;
}

Image husk_on_floor(const mesh::Mesh& mesh, glm::ivec2 size, const Camera& camera) {
    const mesh::Mesh floor{{{{-1.2f, 0, -1.2f}}, {{-1.2f, 0, 1.2f}}, {{1.2f, 0, 1.2f}}, {{1.2f, 0, -1.2f}}},
                           {0, 1, 2, 0, 2, 3}};
    Canvas canvas = husk_canvas(mesh, size, camera);
    canvas.draw(floor, std::vector<mesh::Material>{{.colour = {0.08f, 0.1f, 0.14f}, .roughness = 1.0f}});
    return canvas.picture();
}

Image turntable() {
    std::vector<Image> cells;
    for (const float yaw : {0.0f, 35.0f, 90.0f, 155.0f}) {
        cells.push_back(
            husk_on_floor(husk_in(Motion::idle, 0.0f), {560, 820}, orbit({0.0f, 0.9f, 0.1f}, 2.05f, yaw)));
    }
    return tiled(cells, 4);
}

Image portrait() {
    std::vector<Image> cells;
    for (const float yaw : {0.0f, 45.0f, 160.0f}) {
        cells.push_back(
            husk_on_floor(husk_in(Motion::idle, 0.0f), {660, 760}, orbit({0.0f, 1.33f, 0.1f}, 1.1f, yaw)));
    }
    return tiled(cells, 3);
}

Image silhouettes() {
    std::vector<Image> cells;
    for (const Motion motion : {Motion::idle, Motion::run, Motion::wind_up}) {
        for (const float yaw : {0.0f, 45.0f, 90.0f, 135.0f, 180.0f}) {
            // The figure, not the cell, is 32 pixels tall.
            const Camera camera = orbit(up * 1.1f, forge::husk().height * 1.5f, yaw);
            cells.push_back(husk_canvas(husk_in(motion, 0.8f), {48, 48}, camera).silhouette());
        }
    }
    return enlarged(tiled(cells, 5), 4);
}

Image strips(std::initializer_list<Motion> motions, float middle = 1.1f) {
    constexpr int columns = 8;
    std::vector<Image> cells;
    for (const Motion motion : motions) {
        for (const float yaw : {90.0f, 20.0f}) {
            for (int i = 0; i < columns; ++i) {
                const mesh::Mesh mesh = husk_in(motion, static_cast<float>(i) / (columns - 1));
                cells.push_back(husk_on_floor(mesh, {250, 270}, orbit({0.0f, middle, 0.1f}, 2.9f, yaw)));
            }
        }
    }
    return tiled(cells, columns);
}

Image lods() {
    std::vector<Image> cells;
    for (const float yaw : {25.0f, 150.0f}) {
        for (std::size_t lod = 0; lod < forge::husk().lods.size(); ++lod) {
            cells.push_back(
                husk_on_floor(husk_in(Motion::run, 0.1f, lod), {440, 500}, orbit(up * 0.9f, 2.0f, yaw)));
        }
    }
    return tiled(cells, 4);
}

Image fragments() {
    constexpr float spread = 1.5f;
    std::vector<Image> cells;
    for (std::size_t lod = 0; lod < 2; ++lod) {
        Canvas canvas(800, 900, orbit(up * 1.35f, 2.7f, 30.0f));
        for (const mesh::Fragment& fragment : forge::husk().fragments) {
            mesh::Mesh piece = fragment.lods[lod];
            for (mesh::Vertex& vertex : piece.vertices) vertex.position += fragment.centre * spread;
            canvas.draw(piece, forge::husk().model.materials);
        }
        cells.push_back(canvas.picture());
    }
    return tiled(cells, 2);
}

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
        {"turntable", "the husk from four sides", turntable},
        {"portrait", "its head and shoulders", portrait},
        {"silhouette", "its outline at 32 pixels, enlarged", silhouettes},
        {"gait", "its idle and run clips", [] { return strips({Motion::idle, Motion::run}); }},
        {"attack", "its wind-up and strike", [] { return strips({Motion::wind_up, Motion::strike}); }},
        {"life", "its spawn, stagger and death",
         [] { return strips({Motion::spawn, Motion::stagger, Motion::die}); }},
        {"crawl", "its crawl, and the attack from it",
         [] { return strips({Motion::crawl, Motion::crawl_wind_up, Motion::crawl_strike}, 0.6f); }},
        {"caps", "a cut husk, and the wireframe of its caps", [] { return tiled(cut_views(), 2); }},
        {"lods", "its four levels of detail", lods},
        {"fragments", "its pre-cut pieces, near and far", fragments},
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
