#include "enemy_sheets.hpp"

#include "canvas.hpp"
#include "forge/enemies.hpp"
#include "forge/giant.hpp"
#include "forge/husk.hpp"
#include "layout.hpp"

namespace swathe::viewer {
namespace {

using mesh::Character;
using mesh::Motion;

constexpr std::array<Enemy, 6> all_enemies{{{"leaper", forge::leaper},
                                            {"husk", forge::husk},
                                            {"brute", forge::brute},
                                            {"caster", forge::caster},
                                            {"bomber", forge::bomber},
                                            {"giant", forge::giant}}};
constexpr std::span<const Enemy> horde = std::span(all_enemies).first(all_enemies.size() - 1);

// m that a picture must frame. The leaper is longer than it is tall.
float size_of(const Character& body) {
    return &body == &forge::leaper() ? 1.5f * body.height : body.height;
}

mesh::Mesh caught_in(const Character& body, Motion motion, float progress, std::size_t lod = 0) {
    return posed(body.model, body.lods[lod], motion, progress);
}

// Heights are shares of the figure's size.
struct Framing {
    glm::ivec2 pixels;
    float middle, height;
};

Image on_floor(const Character& body, const mesh::Mesh& mesh, const Framing& framing, float yaw) {
    const float size = size_of(body);
    Canvas canvas(framing.pixels.x, framing.pixels.y,
                  orbit(up * (framing.middle * size), framing.height * size, yaw));
    canvas.draw(mesh, body.model.materials);
    draw_floor(canvas, 0.67f * size, 0.67f * size);
    return canvas.picture();
}

Image from_angles(const Character& body, std::initializer_list<float> yaws, const Framing& framing) {
    std::vector<Image> cells;
    for (const float yaw : yaws)
        cells.push_back(on_floor(body, caught_in(body, Motion::idle, 0.0f), framing, yaw));
    return tiled(cells, static_cast<int>(yaws.size()));
}

Image turntable(const Character& body) {
    return from_angles(body, {0.0f, 35.0f, 90.0f, 155.0f}, {{560, 640}, 0.5f, 1.2f});
}

Image portrait(const Character& body) {
    return from_angles(body, {0.0f, 45.0f, 160.0f}, {{660, 760}, 0.74f, 0.62f});
}

Image strips(const Character& body, std::initializer_list<Motion> motions, float middle = 0.62f) {
    constexpr int columns = 8;
    std::vector<Image> cells;
    for (const Motion motion : motions) {
        for (const float yaw : {90.0f, 20.0f}) {
            for (int i = 0; i < columns; ++i) {
                const mesh::Mesh mesh = caught_in(body, motion, static_cast<float>(i) / (columns - 1));
                cells.push_back(on_floor(body, mesh, {{230, 230}, middle, 1.65f}, yaw));
            }
        }
    }
    return tiled(cells, columns);
}

Image lods(const Character& body) {
    std::vector<Image> cells;
    for (const float yaw : {25.0f, 150.0f}) {
        for (std::size_t lod = 0; lod < body.lods.size(); ++lod)
            cells.push_back(
                on_floor(body, caught_in(body, Motion::run, 0.1f, lod), {{400, 400}, 0.5f, 1.15f}, yaw));
    }
    return tiled(cells, 4);
}

Image fragments(const Character& body) {
    constexpr float spread = 1.5f;
    std::vector<Image> cells;
    for (std::size_t lod = 0; lod < 2; ++lod) {
        Canvas canvas(800, 900, orbit(up * (0.5f * spread * size_of(body)), spread * size_of(body), 30.0f));
        for (const mesh::Fragment& fragment : body.fragments) {
            mesh::Mesh piece = fragment.lods[lod];
            for (mesh::Vertex& vertex : piece.vertices) vertex.position += fragment.centre * spread;
            canvas.draw(piece, body.model.materials);
        }
        cells.push_back(canvas.picture());
    }
    return tiled(cells, 2);
}

constexpr std::array<EnemySheet, 8> all_enemy_sheets{{
    {"turntable", "from four sides", turntable},
    {"portrait", "its head and shoulders", portrait},
    {"gait", "its run and climb",
     [](const Character& body) { return strips(body, {Motion::run, Motion::climb}); }},
    {"attack", "its wind-up and strike",
     [](const Character& body) { return strips(body, {Motion::wind_up, Motion::strike}); }},
    {"life", "its spawn, idling, stagger and death",
     [](const Character& body) {
         return strips(body, {Motion::spawn, Motion::idle, Motion::stagger, Motion::die});
     }},
    {"crawl", "its crawl, and the attack from it",
     [](const Character& body) {
         return strips(body, {Motion::crawl, Motion::crawl_wind_up, Motion::crawl_strike}, 0.35f);
     }},
    {"lods", "its four levels of detail", lods},
    {"fragments", "its pre-cut pieces, near and far", fragments},
}};

}  // namespace

std::span<const Enemy> enemies() {
    return all_enemies;
}

std::span<const EnemySheet> enemy_sheets() {
    return all_enemy_sheets;
}

Image line_up() {
    constexpr std::array places{-3.7f, -1.6f, 0.4f, 2.4f, 4.0f};
    constexpr std::array yaws{48.0f, 25.0f, 12.0f, -18.0f, -25.0f};
    static_assert(places.size() == horde.size() && yaws.size() == horde.size());
    Canvas canvas(1920, 680, orbit(up * 1.42f, 3.6f, 0.0f, 3.0f));
    for (std::size_t i = 0; i < horde.size(); ++i) {
        const Character& body = horde[i].body();
        const Transform place{{places[i], 0.0f, 0.0f}, look_rotation(yaws[i])};
        const mesh::Pose carried(body.model.skeleton.size(), place);
        canvas.draw(mesh::skinned(caught_in(body, Motion::idle, 0.0f), carried), body.model.materials);
    }
    draw_floor(canvas, 7.0f, 2.0f);
    return canvas.picture();
}

Image outlines() {
    std::vector<Image> cells;
    for (const Enemy& enemy : horde) {
        const Character& body = enemy.body();
        for (const Motion motion : {Motion::idle, Motion::wind_up}) {
            for (const float yaw : {0.0f, 45.0f, 90.0f}) {
                // The figure, not the cell, is 32 pixels tall.
                Canvas canvas(64, 48, orbit(up * (0.7f * body.height), 1.5f * body.height, yaw));
                canvas.draw(caught_in(body, motion, 1.0f), body.model.materials);
                cells.push_back(canvas.silhouette());
            }
        }
    }
    return enlarged(tiled(cells, 6), 3);
}

}  // namespace swathe::viewer
