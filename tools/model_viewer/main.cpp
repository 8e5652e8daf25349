#include <fmt/core.h>

#include <chrono>
#include <span>

#include "core/error.hpp"
#include "core/output_file.hpp"
#include "forge/blade.hpp"
#include "forge/husk.hpp"
#include "forge/ray_gun.hpp"
#include "forge/rifle.hpp"
#include "formats/png_writer.hpp"
#include "sheets.hpp"

namespace swathe::viewer {
namespace {

void print_usage() {
    fmt::print(stderr, "usage: model_viewer SHEET FILE.png\n       model_viewer figures\n\nsheets:\n");
    for (const Sheet& sheet : sheets()) fmt::print(stderr, "  {:<14}{}\n", sheet.name, sheet.shows);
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

void print_figures() {
    fmt::print("husk, made in {:.0f} ms\n", milliseconds_to(forge::husk));
    const mesh::Character& husk = forge::husk();
    for (std::size_t lod = 0; lod < husk.lods.size(); ++lod) {
        print_size(fmt::format("level {}", lod), husk.lods[lod]);
    }
    for (std::size_t lod = 0; lod < 2; ++lod) {
        std::size_t triangles = 0;
        for (const mesh::Fragment& fragment : husk.fragments) {
            triangles += fragment.lods[lod].triangle_count();
        }
        fmt::print("  {:<16}{:>5} triangles\n", lod == 0 ? "fragments, near" : "fragments, far", triangles);
    }
    fmt::print("  {:.2f} m tall, {:.2f} m stride\n", husk.height, husk.stride);
    fmt::print("rifle, made in {:.0f} ms\n", milliseconds_to(forge::rifle));
    print_size("with both arms", forge::rifle().model.mesh);
    fmt::print("ray gun, made in {:.0f} ms\n", milliseconds_to(forge::ray_gun));
    print_size("with both arms", forge::ray_gun().model.mesh);
    fmt::print("blade, made in {:.0f} ms\n", milliseconds_to(forge::blade));
    print_size("with both arms", forge::blade().model.mesh);
}

void write_sheet(std::string_view name, const std::string& path) {
    std::vector<std::string_view> names;
    for (const Sheet& sheet : sheets()) names.push_back(sheet.name);
    const auto sheet = std::ranges::find(sheets(), name, &Sheet::name);
    if (sheet == sheets().end()) {
        throw InputError("model_viewer", in_quotes(name) + " is not a sheet", suggest(name, names));
    }
    write_file(path, formats::encode_png(sheet->draw()));
}

int run(std::span<char*> arguments) {
    if (arguments.size() == 2) {
        write_sheet(arguments[0], arguments[1]);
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
