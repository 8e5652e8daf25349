#include <geotiff.h>
#include <geovalues.h>
#include <xtiffio.h>

#include <array>

#include "files.hpp"

namespace swathe::geo {
namespace {

// 48 cells each way, whose heights rise by 3 a column and 1 a row. The cell in column 20 of row 30 is at
// `anchor`.
struct Tiff {
    static constexpr int side = 48;
    static constexpr float anchor_height = 190.0f;

    glm::dvec2 anchor{10.0, 45.0};
    double step = 0.0003;
    std::vector<std::pair<geokey_t, int>> codes{{GTModelTypeGeoKey, ModelTypeGeographic},
                                                {GeographicTypeGeoKey, 4326}};
    std::vector<std::pair<geokey_t, double>> numbers;
    bool tiled = false, pixel_is_point = false, turned = false, placed = true;
    std::string nodata, metadata;  // GDAL's; with `nodata`, the anchor's cell holds 180
    const char* mode = "w";

    void write_place(TIFF* file) const {
        const double middle = pixel_is_point ? 0.0 : 0.5;
        if (turned) {  // columns run south, and rows west
            std::array<double, 16> matrix{0,     -step, 0, anchor.x + step * (30 + middle),
                                          -step, 0,     0, anchor.y + step * (20 + middle)};
            matrix.back() = 1.0;
            TIFFSetField(file, TIFFTAG_GEOTRANSMATRIX, 16, matrix.data());
        } else {
            TIFFSetField(file, TIFFTAG_GEOTIEPOINTS, 6,
                         std::array<double, 6>{20 + middle, 30 + middle, 0, anchor.x, anchor.y}.data());
            TIFFSetField(file, TIFFTAG_GEOPIXELSCALE, 3, std::array{step, step, 0.0}.data());
        }
        GTIF* keys = GTIFNew(file);
        GTIFKeySet(keys, GTRasterTypeGeoKey, TYPE_SHORT, 1,
                   pixel_is_point ? RasterPixelIsPoint : RasterPixelIsArea);
        for (const auto& [key, code] : codes) GTIFKeySet(keys, key, TYPE_SHORT, 1, code);
        for (const auto& [key, number] : numbers) GTIFKeySet(keys, key, TYPE_DOUBLE, 1, number);
        GTIFWriteKeys(keys);
        GTIFFree(keys);
    }

    static void write_text(TIFF* file, std::uint32_t tag, const std::string& text) {
        static std::string name = "GDAL";
        const TIFFFieldInfo field{tag, -1, -1, TIFF_ASCII, FIELD_CUSTOM, 1, 0, name.data()};
        TIFFMergeFieldInfo(file, &field, 1);
        if (!text.empty()) TIFFSetField(file, tag, text.c_str());
    }

    template <typename Number>
    void write_cells(TIFF* file) const {
        const glm::ivec2 block = tiled ? glm::ivec2(32, 16) : glm::ivec2(side, 7);
        if (tiled) TIFFSetField(file, TIFFTAG_TILEWIDTH, block.x);
        TIFFSetField(file, tiled ? TIFFTAG_TILELENGTH : TIFFTAG_ROWSPERSTRIP, block.y);
        std::uint32_t index = 0;
        for (int top = 0; top < side; top += block.y) {
            for (int left = 0; left < side; left += block.x) {
                std::vector<Number> cells(static_cast<std::size_t>(block.x) * std::min(block.y, side - top));
                for (int i = 0; i < std::ssize(cells); ++i) {
                    const glm::ivec2 cell(left + i % block.x, top + i / block.x);
                    const int height =
                        !nodata.empty() && cell == glm::ivec2(20, 30) ? 180 : 100 + 3 * cell.x + cell.y;
                    cells[i] = static_cast<Number>(height);
                }
                (tiled ? TIFFWriteEncodedTile : TIFFWriteEncodedStrip)(file, index++, cells.data(),
                                                                       std::ssize(cells) * sizeof(Number));
            }
        }
    }

    template <typename Number = float>
    [[nodiscard]] HeightGrid read(LatLon origin = {45.0, 10.0}, std::uintmax_t bytes_lost = 0) const {
        const Scratch scratch;
        const std::string path = scratch.path("heights.tif");
        TIFF* file = XTIFFOpen(path.c_str(), mode);
        TIFFSetField(file, TIFFTAG_IMAGEWIDTH, side);
        TIFFSetField(file, TIFFTAG_IMAGELENGTH, side);
        TIFFSetField(file, TIFFTAG_BITSPERSAMPLE, static_cast<int>(8 * sizeof(Number)));
        const int whole = std::is_signed_v<Number> ? SAMPLEFORMAT_INT : SAMPLEFORMAT_UINT;
        TIFFSetField(file, TIFFTAG_SAMPLEFORMAT, std::is_integral_v<Number> ? whole : SAMPLEFORMAT_IEEEFP);
        TIFFSetField(file, TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK);
        TIFFSetField(file, TIFFTAG_COMPRESSION, tiled ? COMPRESSION_LZW : COMPRESSION_NONE);
        if (placed) write_place(file);
        write_text(file, 42112, metadata);
        write_text(file, 42113, nodata);
        write_cells<Number>(file);
        XTIFFClose(file);
        std::filesystem::resize_file(path, std::filesystem::file_size(path) - bytes_lost);
        const Box region{glm::vec2(-100), glm::vec2(100)};
        Notes notes;
        return read_elevation({&path, 1}, origin, region, region, notes);
    }
};

Tiff in_system(int code, glm::dvec2 anchor) {
    return {anchor, 30.0, {{GTModelTypeGeoKey, ModelTypeProjected}, {ProjectedCSTypeGeoKey, code}}};
}

}  // namespace

TEST_CASE("a GeoTIFF gives the same heights however its numbers are laid out") {
    const glm::vec2 cell(23.654f, 33.340f);  // m
    for (const Tiff& tiff : {Tiff{}, Tiff{.tiled = true}, Tiff{.pixel_is_point = true}, Tiff{.mode = "wb"},
                             Tiff{.tiled = true, .mode = "w8"}}) {
        for (const HeightGrid& grid : {tiff.read<std::int16_t>(), tiff.read<std::uint16_t>(),
                                       tiff.read<std::int32_t>(), tiff.read<float>(), tiff.read<double>()})
            CHECK(grid.at(cell * glm::vec2(2, -1)) == Near{Tiff::anchor_height + 5, 0.02f});
    }
    CHECK(Tiff{.turned = true}.read().at(cell * glm::vec2(2, -1)) == Near{Tiff::anchor_height - 5, 0.02f});
}

TEST_CASE("a GeoTIFF is placed by its EPSG code, or by its own keys") {
    const Near anchored{Tiff::anchor_height, 0.6f};  // 6 m either way, since datums are not exact
    CHECK(in_system(32632, {500'000, 4'982'950.4}).read({45, 9}).at({0, 0}) == anchored);
    CHECK(in_system(3857, {1'113'194.9, 5'621'521.5}).read().at({0, 0}) == anchored);
    // The Swiss grid starts from Bern's old observatory, and Finland's lists north before east.
    CHECK(in_system(2056, {2'600'000, 1'200'000}).read({46.951083, 7.438632}).at({0, 0}) == anchored);
    CHECK(in_system(3879, {25'500'000, 6'654'072.8}).read({60, 25}).at({0, 0}) == anchored);

    // The British grid, spelled out. Its datum lies about 100 m from WGS 84.
    Tiff british = in_system(KvUserDefined, {400'000, 300'000});
    british.codes.insert(british.codes.end(), {{GeographicTypeGeoKey, 4277},
                                               {ProjectionGeoKey, KvUserDefined},
                                               {ProjCoordTransGeoKey, CT_TransverseMercator},
                                               {ProjLinearUnitsGeoKey, Linear_Meter}});
    british.numbers = {{ProjNatOriginLatGeoKey, 49},
                       {ProjNatOriginLongGeoKey, -2},
                       {ProjFalseEastingGeoKey, 400'000},
                       {ProjFalseNorthingGeoKey, -100'000},
                       {ProjScaleAtNatOriginGeoKey, 0.9996012717}};
    const LatLon walsall{52.5978, -2.0014};
    CHECK(british.read(walsall).at({0, 0}) ==
          Near{in_system(27700, british.anchor).read(walsall).at({0, 0}), 0.1f});
}

TEST_CASE("a GeoTIFF's heights may be in feet, scaled, or missing") {
    Tiff feet;
    feet.codes.emplace_back(VerticalUnitsGeoKey, Linear_Foot);
    CHECK(feet.read().at({0, 0}) == Near{Tiff::anchor_height * 0.3048f, 0.02f});
    feet.codes.back() = {VerticalCSTypeGeoKey, 6360};
    CHECK(feet.read().at({0, 0}) == Near{Tiff::anchor_height * 0.3048f, 0.02f});
    const Tiff scaled{.metadata = R"(<Item role="scale">0.1</Item><Item role="offset">5</Item>)"};
    CHECK(scaled.read().at({0, 0}) == Near{24.0f, 0.02f});
    CHECK(Tiff{.nodata = "180"}.read().at({0, 0}) == Near{Tiff::anchor_height, 0.1f});
    CHECK(Tiff{.nodata = "-1"}.read().at({0, 0}) == Near{180.0f, 0.5f});
}

TEST_CASE("a TIFF that cannot give heights says why") {
    check_says(complaint_of([] { return Tiff{}.read<std::uint8_t>(); }), "heights.tif: is a picture");
    check_says(complaint_of([] { return Tiff{.placed = false}.read(); }),
               "does not say where on Earth it lies");
    check_says(complaint_of([] { return Tiff{.codes = {}}.read(); }), "does not say which coordinate system");
    check_says(complaint_of([] { return in_system(9, {0, 0}).read(); }), "not known: 'EPSG:9'");
    check_says(complaint_of([] { return Tiff{}.read({45, 10}, 2000); }), "is cut short");
}

}  // namespace swathe::geo
