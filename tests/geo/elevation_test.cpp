#include <zip.h>

#include <functional>
#include <sstream>

#include "files.hpp"

namespace swathe::geo {
namespace {

// Cells of 0.0003 degrees are 33.17 m from north to south and 33.40 m across, here on the equator.
constexpr glm::vec2 cell_metres{33.396f, 33.172f};

// 21 cells each way, counted east and south from the middle one, which is at 0 N, 10 E.
std::string ascii_grid(const std::function<double(int, int)>& height) {
    std::ostringstream text;
    text << "ncols 21\nnrows 21\nxllcenter 9.997\nyllcenter -0.003\ncellsize 0.0003\nNODATA_value -999\n";
    for (int y = -10; y <= 10; ++y) {
        for (int x = -10; x <= 10; ++x) text << height(x, y) << (x < 10 ? ' ' : '\n');
    }
    return text.str();
}

double hillside(int x, int y) {
    return 200.5 + 6.0 * x + 2.0 * y;
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

// The height of each sample is its column plus its row.
std::string srtm_tile(int side) {
    std::string bytes(std::size_t{2} * side * side, '\0');
    char* byte = bytes.data();
    for (int row = 0; row < side; ++row) {
        for (int height = row; height < row + side; ++height) {
            *byte++ = static_cast<char>(height / 256);
            *byte++ = static_cast<char>(height % 256);
        }
    }
    return bytes;
}

struct Survey {
    LatLon origin{0.0, 10.0};
    float reach = 200.0f;
    Scratch scratch;
    std::vector<std::string> paths;
    Notes notes;

    HeightGrid read() {
        const Box region{glm::vec2(-reach), glm::vec2(reach)};
        return read_elevation(paths, origin, region, region, notes);
    }
    HeightGrid read(std::string_view bytes, std::string_view name = "heights.asc") {
        paths = {scratch.write(name, bytes)};
        return read();
    }
};

float steepest_in(const HeightGrid& grid) {
    float steepest = 0.0f;
    for (int y = 1; y < grid.size.y; ++y) {
        for (int i = y * grid.size.x + 1; i < (y + 1) * grid.size.x; ++i) {
            if (std::isnan(grid.heights[i])) return 1e9f;
            steepest = std::max({steepest, std::abs(grid.heights[i] - grid.heights[i - 1]),
                                 std::abs(grid.heights[i] - grid.heights[i - grid.size.x])});
        }
    }
    return steepest / grid.spacing;
}

}  // namespace

TEST_CASE("an ASCII grid is read as GIS programs write it") {
    const std::string text = ascii_grid(hillside);
    const std::size_t body = text.find("-999\n") + 5;
    for (const std::string& variant :
         {text, "\xef\xbb\xbf" + replaced(text, "\n", " \r\n"), replaced(text, "\n", "\r"),
          replaced(text, " ", "\t"), replaced(text, ".", ","), replaced(text, "ncols", "NCOLS"),
          replaced(text, "-999", "nan"),
          replaced(replaced(text, "xllcenter 9.997", "xllcorner 9.99685"), "yllcenter -0.003",
                   "yllcorner -0.00315"),
          replaced(text, "cellsize 0.0003", "dx 0.0003\ndy 3e-4"),
          text.substr(0, body) + replaced(text.substr(body), "\n", " ")}) {
        Survey survey;
        CHECK(survey.read(variant).at(cell_metres * glm::vec2(2.5f, -3.0f)) == Near{209.5f, 0.02f});
        CHECK(survey.notes.warnings.empty());
    }
}

TEST_CASE("an ASCII grid in metres is placed by the file beside it") {
    // UTM zone 32 has 9 E on the equator at 500,000 and 0, where a metre of it is 1.0004 true ones.
    const std::string text = replaced(ascii_grid(hillside), "9.997\nyllcenter -0.003\ncellsize 0.0003",
                                      "499700\nyllcenter -300\ncellsize 30");
    Survey survey{{0.0, 9.0}};
    check_says(complaint_of([&] { return survey.read(text); }), "has no .prj file");
    (void)survey.scratch.write("heights.prj", "Somewhere");
    check_says(complaint_of([&] { return survey.read(); }),
               "heights.prj: has a coordinate system that is not known");
    (void)survey.scratch.write(
        "heights.prj",
        R"(PROJCS["WGS_1984_UTM_Zone_32N",GEOGCS["GCS_WGS_1984",DATUM["D_WGS_1984",SPHEROID["WGS_1984",6378137.0,)"
        R"(298.257223563]],PRIMEM["Greenwich",0.0],UNIT["Degree",0.0174532925199433]],PROJECTION["Transverse_Mercator"],)"
        R"(PARAMETER["False_Easting",500000.0],PARAMETER["False_Northing",0.0],PARAMETER["Central_Meridian",9.0],)"
        R"(PARAMETER["Scale_Factor",0.9996],PARAMETER["Latitude_Of_Origin",0.0],UNIT["Meter",1.0]])");
    CHECK(survey.read().at({60, 30}) == Near{214.5f, 0.05f});
    (void)survey.scratch.write("heights.prj", "EPSG:32632+6360\r\n");  // heights in feet
    CHECK(survey.read().at({60, 30}) == Near{214.5f * 0.3048f, 0.05f});
}

TEST_CASE("a mistake in an ASCII grid is given with its line") {
    const std::string text = ascii_grid([](int x, int y) { return x == 0 && y == 0 ? 7 : 5; });
    const std::vector<std::pair<std::string, std::string_view>> cases{
        {replaced(text, "\n", "\r\n") + "5", "heights.asc:28: has more than the 21 rows"},
        {replaced(text, " 7 ", " 7m "), "heights.asc:17: '7m' is not a height"},
        {replaced(text, " 7 ", " "), "heights.asc:17: has 20 heights in a row, where ncols is 21"},
        {text.substr(0, text.size() - 42), "heights.asc:26: ends after 20 of its 21 rows"},
        {replaced(text, "cellsize", "celsize"),
         "heights.asc:5: 'celsize' is not a part of a grid's header; did you mean 'cellsize'?"},
        {replaced(text, "cellsize 0.0003", "cellsize 0"), "heights.asc:5: cellsize is '0'"},
        {replaced(text, "nrows 21", "nrows 1e9"), "heights.asc:2: nrows is '1e9'"},
        {replaced(text, "nrows 21\n", ""), "the header has no nrows"},
        {"<!DOCTYPE html>Please log in", "is a web page"},
        {"x,y,z\n1,2,3\n", "is not an elevation file"},
        {"", "is empty"},
    };
    for (const auto& each : cases)
        check_says(complaint_of([&] { return Survey().read(each.first); }), each.second);
}

TEST_CASE("a void, a spike or a pit on a slope makes no pillar and no hole") {
    for (const double wrong : {-999.0, -32768.0, 700.0, -300.0}) {
        for (const int cells : {1, 2}) {
            Survey survey;
            const HeightGrid grid = survey.read(ascii_grid(
                [&](int x, int y) { return y == 0 && x >= 0 && x < cells ? wrong : hillside(x, y); }));
            CHECK(grid.at({0, 0}) == Near{200.5f, 0.1f});
            CHECK(steepest_in(grid) < 0.19f);
            CHECK(survey.notes.warnings.empty());
        }
    }
}

TEST_CASE("a ridge, a summit and a cliff keep their heights, and the sea below stays level") {
    const auto top_of = [](const std::function<double(int, int)>& height) {
        return std::ranges::max(Survey().read(ascii_grid(height)).heights);
    };
    CHECK(top_of([](int x, int y) { return x == y ? 150 : 0; }) == Near{150, 1});
    CHECK(top_of([](int x, int y) { return 900 - 30 * std::hypot(x, y); }) == Near{900, 1});
    const HeightGrid cliff = Survey().read(ascii_grid([](int x, int) { return x > 0 ? 300 : 0; }));
    CHECK(std::ranges::min(cliff.heights) == 0.0f);
    CHECK(cliff.at({-5, 0}) == 0.0f);
    CHECK(cliff.at({40, 0}) == Near{300, 0.01f});
}

TEST_CASE("a bowl has no creases where its cells meet") {
    const HeightGrid grid = Survey().read(ascii_grid([](int x, int) { return 2 * x * x; }));
    const auto slope_at = [&](float x) {
        return (grid.at({x + grid.spacing, 0}) - grid.at({x, 0})) / grid.spacing;
    };
    const float crease = 4.0f / cell_metres.x;  // between straight facets
    for (int x = -180; x < 180; x += 4)
        CHECK(std::abs(slope_at(static_cast<float>(x + 4)) - slope_at(static_cast<float>(x))) <
              0.3f * crease);
}

TEST_CASE("past the edge of a file the ground goes on without a step, and there is a warning") {
    Survey survey{.reach = 700.0f};
    const HeightGrid grid = survey.read(ascii_grid(hillside));
    CHECK(steepest_in(grid) < 0.7f);  // it is steepest off the corners of the file
    CHECK(grid.at({360, 0}) == Near{260, 4});
    check_says(survey.notes.warnings.at(0), "covers only 25% of the town");
}

TEST_CASE("no cover at all is an error that names the tile that is wanted") {
    Survey survey{{-33.5, -70.5}};
    const std::string message = complaint_of([&] { return survey.read(ascii_grid(hillside)); });
    check_says(message, "spans latitudes -0.003 to 0.003 and longitudes 9.997 to 10.003");
    check_says(message, "the SRTM tile S34W071");
    check_says(complaint_of([] { return Survey().read(ascii_grid([](int, int) { return -999; })); }),
               "has no heights");
}

TEST_CASE("an SRTM tile is placed by its name") {
    const std::string tile = srtm_tile(1201);
    for (const char* name : {"S34W071.hgt", "s34w071.SRTMGL3 (1).HGT", "srtm_s34_w071_3arc.hgt"})
        CHECK(Survey{{-33.25, -70.5}}.read(tile, name).at({0, 0}) == Near{900, 0.02f});
    CHECK(Survey{{-33.25, -70.5}}.read(srtm_tile(3601), "S34W071.hgt").at({0, 0}) == Near{2700, 0.05f});
    check_says(complaint_of([&] { return Survey().read(tile, "heights.hgt"); }), "such as N43E007.hgt");
    check_says(complaint_of([&] { return Survey().read(tile.substr(2), "N00E010.hgt"); }),
               "is not the size of an SRTM tile");
}

TEST_CASE("zipped tiles on both sides of the antimeridian cover a town between them") {
    const std::string tile = srtm_tile(1201);
    Survey survey{{-16.5, 180.0}};
    survey.paths = {survey.scratch.path("tiles.zip")};
    zip_t* archive = zip_open(survey.paths[0].c_str(), ZIP_CREATE, nullptr);
    for (const char* name : {"fiji/S17E179.hgt", "fiji/S17W180.hgt"}) {
        const zip_int64_t index =
            zip_file_add(archive, name, zip_source_buffer(archive, tile.data(), tile.size(), 0), 0);
        zip_set_file_compression(archive, index, ZIP_CM_DEFLATE, 1);
    }
    REQUIRE(zip_close(archive) == 0);
    const HeightGrid grid = survey.read();
    CHECK(grid.at({-178, 0}) == Near{1798, 0.1f});
    CHECK(grid.at({178, 0}) == Near{602, 0.1f});
    CHECK(survey.notes.warnings.empty());
    check_says(
        complaint_of([&] { return survey.read(survey.scratch.read("tiles.zip").substr(0, 999), "cut.zip"); }),
        "is cut short");
}

TEST_CASE("where files overlap, the first counts") {
    Survey survey;
    survey.paths = {
        survey.scratch.write("east.asc", replaced(ascii_grid([](int, int) { return 1; }), "9.997", "10")),
        survey.scratch.write("all.asc", ascii_grid([](int, int) { return 2; }))};
    const HeightGrid grid = survey.read();
    CHECK(grid.at({100, 0}) == 1.0f);
    CHECK(grid.at({-100, 0}) == 2.0f);
}

}  // namespace swathe::geo
