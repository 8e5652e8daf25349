#include <tiffio.h>
#include <zip.h>
#include <zlib.h>

#include <cstring>

#include "files.hpp"
#include "geo/elevation/source.hpp"
#include "geo/osm/extract.hpp"

namespace swathe::geo {
namespace {

constexpr std::size_t mebibyte = std::size_t{1} << 20U;

// Each is one byte, which the archive's list says is a whole tile. None is unzipped until it is needed.
std::string zip_that_lists_tiles(int count) {
    const Scratch scratch;
    zip_t* archive = zip_open(scratch.path("tiles.zip").c_str(), ZIP_CREATE, nullptr);
    for (int tile = 0; tile < count; ++tile) {
        const std::string name = std::to_string(tile) + "/N43E007.hgt";
        zip_file_add(archive, name.c_str(), zip_source_buffer(archive, "0", 1, 0), 0);
    }
    REQUIRE(zip_close(archive) == 0);
    std::string bytes = scratch.read("tiles.zip");
    constexpr std::string_view entry = "PK\1\2";
    constexpr std::size_t unzipped_size_at = 24;
    constexpr std::uint32_t tile_bytes = 2 * 1201 * 1201;
    for (std::size_t at = bytes.find(entry); at != std::string::npos; at = bytes.find(entry, at + 1))
        std::memcpy(&bytes[at + unzipped_size_at], &tile_bytes, sizeof tile_bytes);
    return bytes;
}

// It claims that many floats in one strip or tile, and holds one byte. It says nothing of where it lies.
std::string complaint_of_tiff(glm::ivec2 size, bool tiled = false) {
    const Scratch scratch;
    const std::string path = scratch.path("heights.tif");
    TIFF* file = TIFFOpen(path.c_str(), "w");
    TIFFSetField(file, TIFFTAG_IMAGEWIDTH, size.x);
    TIFFSetField(file, TIFFTAG_IMAGELENGTH, size.y);
    TIFFSetField(file, TIFFTAG_BITSPERSAMPLE, 32);
    TIFFSetField(file, TIFFTAG_SAMPLEFORMAT, SAMPLEFORMAT_IEEEFP);
    TIFFSetField(file, TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK);
    TIFFSetField(file, TIFFTAG_COMPRESSION, COMPRESSION_LZW);
    if (tiled) TIFFSetField(file, TIFFTAG_TILEWIDTH, size.x);
    TIFFSetField(file, tiled ? TIFFTAG_TILELENGTH : TIFFTAG_ROWSPERSTRIP, size.y);
    char byte = 0;
    (tiled ? TIFFWriteRawTile : TIFFWriteRawStrip)(file, 0, &byte, 1);
    TIFFClose(file);
    return complaint_of([&] { return elevation::open_geotiff(path); });
}

}  // namespace

TEST_CASE("a zip may hold 500 tiles, and no more") {
    const Scratch scratch;
    const auto open = [&](int tiles) {
        return elevation::open_zipped_hgt(scratch.write("tiles.zip", zip_that_lists_tiles(tiles)));
    };
    CHECK(open(500).size() == 500);
    check_says(complaint_of([&] { return open(501); }), "tiles.zip: holds more than 500 tiles; unzip it");
}

TEST_CASE("a GeoTIFF may have 4,194,304 cells a side and 1 GiB in a strip or tile, and no more") {
    constexpr std::string_view within_limits = "does not say where on Earth it lies";
    for (const glm::ivec2 side : {glm::ivec2(1, 0), {0, 1}}) {
        check_says(complaint_of_tiff(1 + 4'194'303 * side), within_limits);
        check_says(complaint_of_tiff(1 + 4'194'304 * side),
                   "heights.tif: has a side of more than 4,194,304 cells; cut your town out of it");
    }
    for (const bool tiled : {false, true}) {
        check_says(complaint_of_tiff({16'384, 16'384}, tiled), within_limits);
        check_says(complaint_of_tiff({16'384, 16'400}, tiled), "has a strip or tile of more than 1 GiB");
    }
}

TEST_CASE("an ASCII grid with a line of more than 64 MiB is refused") {
    const Scratch scratch;
    const std::string path = scratch.path("heights.asc.gz");
    const std::string digits(mebibyte, '1');
    gzFile file = gzopen(path.c_str(), "wb1");
    gzputs(file, "ncols 2\n");
    for (int piece = 0; piece < 65; ++piece) gzputs(file, digits.c_str());
    gzclose(file);
    check_says(complaint_of([&] { return elevation::open_ascii_grid(path); }),
               "has a line of more than 64 MiB");
}

// No small file holds so much, so these two fill an extract as its readers do.
TEST_CASE("a map may have 60 million tags, nodes of ways and members, and no more") {
    osm::Extract extract("town.osm");
    osm::Object object;
    for (int reference = 1; reference < 60'000'000; ++reference) extract.count_reference();
    extract.add_tag(object, "building", "yes");
    extract.add_tag(object, "name", "It is dropped, and so does not count");
    check_says(complaint_of([&] { extract.add_tag(object, "height", "9"); }),
               "town.osm: has more than 60 million tags and members; cut your town out of it");
}

TEST_CASE("a map may have 1 GiB of tags, and no more") {
    osm::Extract extract("town.osm");
    const std::string value(mebibyte - 1, 'v');
    const auto tag_another = [&] {
        osm::Object object;
        extract.add_tag(object, "k", value);
    };
    for (int tag = 0; tag < 1024; ++tag) tag_another();
    check_says(complaint_of(tag_another), "town.osm: has more than 1 GiB of tags");
}

}  // namespace swathe::geo
