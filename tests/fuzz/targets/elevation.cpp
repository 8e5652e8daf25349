// The input is an elevation file, for a town at 43.5 N, 7.5 E. Its name is an SRTM tile's, since only those
// go by name.

#include <array>

#include "fuzz/harness.hpp"
#include "geo/elevation_reader.hpp"

namespace swathe::fuzz {
namespace {

constexpr geo::LatLon town{43.5, 7.5};

// Eight by eight 16-bit heights, from a `corner` in the units of that EPSG system.
std::string geotiff(std::uint16_t system, glm::dvec2 corner, double cell) {
    constexpr std::uint32_t shorts = 3, longs = 4, doubles = 12;                             // TIFF's types
    constexpr std::uint32_t scale = 8, tie = 32, keys = 80, heights = 112, directory = 240;  // where each is
    const bool in_degrees = system == 4326;
    std::string file("II*\0", 4);
    append(file, {directory});
    append(file, {cell, cell, 0.0, 0.0, 0.0, 0.0, corner.x, corner.y, 0.0});
    append<std::uint16_t>(file, {1, 1, 0, 3, 1025, 0, 1, 1});
    if (in_degrees) append<std::uint16_t>(file, {1024, 0, 1, 2, 2048, 0, 1, system});
    if (!in_degrees) append<std::uint16_t>(file, {1024, 0, 1, 1, 3072, 0, 1, system});
    for (std::uint16_t height = 100; height < 164; ++height) append(file, {height});
    constexpr std::array<std::array<std::uint32_t, 4>, 12> fields{{{256, longs, 1, 8},
                                                                   {257, longs, 1, 8},
                                                                   {258, shorts, 1, 16},
                                                                   {259, shorts, 1, 1},
                                                                   {262, shorts, 1, 1},
                                                                   {273, longs, 1, heights},
                                                                   {278, longs, 1, 8},
                                                                   {279, longs, 1, 128},
                                                                   {339, shorts, 1, 2},
                                                                   {33550, doubles, 3, scale},
                                                                   {33922, doubles, 6, tie},
                                                                   {34735, shorts, 16, keys}}};
    append<std::uint16_t>(file, {fields.size()});
    for (const auto& [tag, type, count, value] : fields) append(file, {tag | type << 16U, count, value});
    append<std::uint32_t>(file, {0});
    return file;
}

}  // namespace

std::vector<std::string> seeds() {
    return {
        "ncols 4\nnrows 3\nxllcorner 7.498\nyllcorner 43.4985\ncellsize 0.001\nNODATA_value -9999\n"
        "1 2 3 4\n5 -9999 7 8.5\n9 10 11 12\n",
        "NCOLS 2\r\nNROWS 2\r\nXLLCENTER 7,49\r\nYLLCENTER 43,49\r\nDX 0,02\r\nDY 0,02\r\n1,5 2\r\n3 4",
        geotiff(4326, {7.496, 43.504}, 0.001), geotiff(32632, {378600.0, 4817600.0}, 60.0)};
}

void exercise(std::string_view input) {
    const std::array files{as_file("N43E007.hgt", input)};
    const geo::Box region{glm::vec2(-40.0f), glm::vec2(40.0f)};
    geo::Notes notes;
    const geo::HeightGrid grid = geo::read_elevation(files, town, region, region, notes);
    require(std::ssize(grid.heights) == grid.size.x * grid.size.y, "the grid is full");
    for (const float height : grid.heights) require(std::abs(height) < 2e4f, "every height is one on Earth");
}

}  // namespace swathe::fuzz
