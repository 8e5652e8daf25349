#include <fmt/core.h>

#include <chrono>
#include <optional>
#include <span>

#include "core/error.hpp"
#include "core/output_file.hpp"
#include "enemy_sheets.hpp"
#include "forge/blade.hpp"
#include "forge/civilian.hpp"
#include "forge/ray_gun.hpp"
#include "forge/rifle.hpp"
#include "formats/png_writer.hpp"
#include "sheets.hpp"

namespace swathe::viewer {
namespace {

void print_usage() {
    fmt::print(stderr,
               "usage: model_viewer SHEET FILE.png [ENEMY]\n       model_viewer figures\n\nsheets:\n");
    for (const Sheet& sheet : sheets()) fmt::print(stderr, "  {:<14}{}\n", sheet.name, sheet.shows);
    fmt::print(stderr, "\nsheets of one enemy, which is the husk unless named:\n");
    for (const EnemySheet& sheet : enemy_sheets())
        fmt::print(stderr, "  {:<14}{}\n", sheet.name, sheet.shows);
}

template <class Make>
double milliseconds_to(const Make& make) {
    const auto start = std::chrono::steady_clock::now();
    make();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

void print_size(std::string_view name, const mesh::Mesh& mesh) {
    fmt::print("  {:<16}{:>5} triangles {:>5} vertices\n", name, mesh.triangle_count(), mesh.vertices.size());
}

void print_figures_of(const Enemy& enemy) {
    fmt::print("{}, made in {:.0f} ms\n", enemy.name, milliseconds_to(enemy.body));
    const mesh::Character& body = enemy.body();
    for (std::size_t lod = 0; lod < body.lods.size(); ++lod) {
        print_size(fmt::format("level {}", lod), body.lods[lod]);
    }
    for (std::size_t lod = 0; lod < 2; ++lod) {
        std::size_t triangles = 0;
        for (const mesh::Fragment& fragment : body.fragments) {
            triangles += fragment.lods[lod].triangle_count();
        }
        fmt::print("  {:<16}{:>5} triangles\n", lod == 0 ? "fragments, near" : "fragments, far", triangles);
    }
    fmt::print("  {:.2f} m tall, {:.2f} m stride\n", body.height, body.stride);
}

void print_figures() {
    for (const Enemy& enemy : enemies()) print_figures_of(enemy);
    fmt::print("civilians, made in {:.0f} ms\n", milliseconds_to(forge::townsfolk));
    for (std::size_t lod = 0; lod < forge::Townsfolk::lod_count; ++lod) {
        constexpr std::uint32_t people = 100;
        std::size_t triangles = 0;
        for (std::uint32_t bits = 0; bits < people; ++bits)
            triangles += forge::townsfolk().triangles_of(forge::folk::looks_from(bits), lod);
        fmt::print("  level {:<10}{:>5} triangles on average\n", lod, triangles / people);
    }
    for (const auto weapon : {forge::rifle, forge::ray_gun, forge::blade}) {
        const double milliseconds = milliseconds_to(weapon);
        fmt::print("{}, made in {:.0f} ms\n", weapon().model.name, milliseconds);
        print_size("with both arms", weapon().model.mesh);
    }
}

// Whichever of `choices` has this name. `others` are names that would also have done.
template <class Choice>
const Choice& named(std::span<const Choice> choices, std::string_view name, const std::string& what,
                    std::vector<std::string_view> others = {}) {
    for (const Choice& choice : choices) {
        if (choice.name == name) return choice;
        others.push_back(choice.name);
    }
    throw InputError("model_viewer", in_quotes(name) + " is not " + what, suggest(name, others));
}

Image draw_sheet(std::string_view name, std::optional<std::string_view> enemy) {
    std::vector<std::string_view> names;
    for (const Sheet& sheet : sheets()) {
        if (sheet.name == name && enemy)
            throw InputError("model_viewer", in_quotes(name) + " is not of one enemy",
                             "leave out " + in_quotes(*enemy));
        if (sheet.name == name) return sheet.draw();
        names.push_back(sheet.name);
    }
    return named(enemy_sheets(), name, "a sheet", names)
        .draw(named(enemies(), enemy.value_or("husk"), "an enemy").body());
}

int run(std::span<char*> arguments) {
    if (arguments.size() == 2 || arguments.size() == 3) {
        std::optional<std::string_view> enemy;
        if (arguments.size() == 3) enemy = arguments[2];
        write_file(arguments[1], formats::encode_png(draw_sheet(arguments[0], enemy)));
    } else if (arguments.size() == 1 && std::string_view(arguments[0]) == "figures") {
        print_figures();
    } else {
        print_usage();
        return 2;
    }
    return 0;
}

}  // namespace
}  // namespace swathe::viewer

int main(int argc, char** argv) {
    try {
        return swathe::viewer::run({argv + 1, argv + argc});
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
