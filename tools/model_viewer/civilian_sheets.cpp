#include "civilian_sheets.hpp"

#include "canvas.hpp"
#include "forge/civilian.hpp"
#include "forge/husk.hpp"
#include "layout.hpp"

namespace swathe::viewer {
namespace {

using forge::townsfolk;
using forge::folk::Act;
using forge::folk::Looks;
using forge::folk::Piece;

constexpr std::array outfits{Piece::overcoat, Piece::jacket, Piece::skirt};

// The first person who has all of these.
Looks someone_in(std::initializer_list<Piece> pieces, std::uint32_t from = 0) {
    for (std::uint32_t bits = from;; ++bits) {
        const Looks looks = forge::folk::looks_from(bits);
        if (std::ranges::all_of(pieces, [&](Piece piece) { return looks.wears(piece); })) return looks;
    }
}

mesh::Mesh acting(const Looks& looks, Act act, float progress, std::size_t lod = 0) {
    return posed(townsfolk().model, townsfolk().mesh_of(looks, lod), act, progress);
}

Image full_length(const Looks& looks, const mesh::Mesh& mesh, glm::ivec2 pixels, float yaw) {
    Canvas canvas(pixels.x, pixels.y, orbit(up * 0.9f, 2.0f, yaw, 5.0f));
    canvas.draw(mesh, townsfolk().materials_of(looks));
    draw_floor(canvas, 0.9f, 0.9f);
    return canvas.picture();
}

Image strips_of(std::initializer_list<Act> acts) {
    std::vector<Image> cells;
    for (const Act act : acts) {
        const auto row = static_cast<std::uint32_t>(act);
        const Piece outfit = outfits[row % outfits.size()];
        const bool reads = act == Act::check_phone || act == Act::walk_and_text;
        const Looks looks = someone_in({outfit, reads ? Piece::phone : Piece::head}, 20 * row);
        for (const float yaw : {80.0f, 25.0f}) {
            for (int i = 0; i < 6; ++i) {
                // Half of a gait's loop shows all of it.
                const float progress = static_cast<float>(i) / (act < Act::stroll ? 6.0f : 12.0f);
                cells.push_back(full_length(looks, acting(looks, act, progress), {165, 240}, yaw));
            }
        }
    }
    return tiled(cells, 12);
}

}  // namespace

Image civilian_crowd() {
    constexpr std::uint32_t count = 11;
    Canvas canvas(1920, 520, orbit(up * 0.92f, 2.2f, 0.0f, 3.0f));
    for (std::uint32_t i = 0; i < count; ++i) {
        const Looks looks = forge::folk::looks_from(i);
        mesh::Mesh mesh = acting(looks, i % 3 == 0 ? looks.idle : looks.walk, looks.phase);
        const Transform place{{0.7f * (static_cast<float>(i) - 5.0f), 0.0f, 0.0f},
                              look_rotation(90.0f * looks.phase - 45.0f)};
        for (mesh::Vertex& vertex : mesh.vertices) {
            vertex.position =
                place.apply(vertex.position * glm::vec3(looks.breadth, 1.0f, 1.0f) * looks.scale);
            vertex.normal = place.rotation * vertex.normal;
        }
        canvas.draw(mesh, townsfolk().materials_of(looks));
    }
    draw_floor(canvas, 5.0f, 1.5f);
    return canvas.picture();
}

Image civilian_turntable() {
    std::vector<Image> cells;
    for (const Looks& looks : {someone_in({Piece::overcoat, Piece::brimmed_hat}),
                               someone_in({Piece::jacket, Piece::backpack, Piece::quiff}),
                               someone_in({Piece::skirt, Piece::ponytail, Piece::satchel}),
                               someone_in({Piece::overcoat, Piece::scarf, Piece::bob})}) {
        for (const float yaw : {0.0f, 60.0f, 160.0f})
            cells.push_back(full_length(looks, acting(looks, Act::look_about, 0.0f), {320, 680}, yaw));
    }
    return tiled(cells, 6);
}

Image civilian_faces() {
    using enum Piece;
    std::vector<Image> cells;
    std::uint32_t from = 0;
    for (const Piece piece :
         {crop, quiff, bob, ponytail, bun, curls, brimmed_hat, beanie, beard, glasses, scarf, phone}) {
        const Looks looks = someone_in({piece}, from += 50);
        const Act act = piece == phone ? Act::check_phone : piece == scarf ? Act::panic : Act::look_about;
        for (const float yaw : {12.0f, -65.0f}) {
            Canvas canvas(320, 360, orbit({0.0f, 1.5f, piece == scarf ? 0.1f : 0.0f}, 0.68f, yaw, 3.0f));
            canvas.draw(acting(looks, act, 0.0f), townsfolk().materials_of(looks));
            cells.push_back(canvas.picture());
        }
    }
    return tiled(cells, 6);
}

Image civilian_gaits() {
    return strips_of({Act::stroll, Act::brisk, Act::trudge, Act::walk_and_text, Act::flee, Act::panic});
}

Image civilian_idles() {
    return strips_of({Act::look_about, Act::wait, Act::check_phone});
}

Image civilian_lods() {
    std::vector<Image> cells;
    for (const Piece outfit : outfits) {
        const Looks looks = someone_in({outfit});
        for (std::size_t lod = 0; lod < forge::Townsfolk::lod_count; ++lod)
            cells.push_back(full_length(looks, acting(looks, Act::stroll, 0.05f, lod), {130, 300}, 25.0f));
    }
    return tiled(cells, static_cast<int>(cells.size()));
}

Image civilian_outlines() {
    std::vector<Image> cells;
    const auto add_row = [&](const mesh::Mesh& still, const mesh::Mesh& running) {
        for (const mesh::Mesh* mesh : {&still, &running}) {
            for (const float yaw : {0.0f, 45.0f, 90.0f}) {
                Canvas canvas(48, 40, orbit(up * 0.95f, 1.25f * forge::Townsfolk::height, yaw));
                canvas.draw(*mesh, townsfolk().model.materials);
                cells.push_back(canvas.silhouette());
            }
        }
    };
    for (const Piece outfit : outfits) {
        const Looks looks = someone_in({outfit});
        add_row(acting(looks, looks.walk, 0.0f, 2), acting(looks, looks.run, 0.3f, 2));
    }
    const mesh::Model& husk = forge::husk().model;
    add_row(posed(husk, husk.mesh, mesh::Motion::idle, 0.0f),
            posed(husk, husk.mesh, mesh::Motion::run, 0.3f));
    return enlarged(tiled(cells, 6), 3);
}

}  // namespace swathe::viewer
