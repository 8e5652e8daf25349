#include <fmt/core.h>
#include <zip.h>

#include <filesystem>

#include "core/error.hpp"
#include "core/words.hpp"
#include "geo/elevation/source.hpp"
#include "geo/input_file.hpp"

namespace swathe::geo::elevation {
namespace {

constexpr std::size_t fine_side = 3601;    // samples, at 1 arc-second
constexpr std::size_t coarse_side = 1201;  // at 3
constexpr std::size_t largest_tile = 2 * fine_side * fine_side;
constexpr std::size_t most_zipped_tiles = 500;

// The south-west corner, from a name such as "n43e007.SRTMGL1 (1).hgt" or "n43_e007_1arc.hgt".
std::optional<LatLon> corner_named_by(const std::string& path) {
    std::string name = lower_case(std::filesystem::path(path).filename().string());
    std::erase(name, '_');
    for (std::string_view rest = name; rest.size() >= 7; rest.remove_prefix(1)) {
        if ((rest[0] != 'n' && rest[0] != 's') || (rest[3] != 'e' && rest[3] != 'w')) continue;
        const std::optional<double> lat = parse_number(rest.substr(1, 2));
        const std::optional<double> lon = parse_number(rest.substr(4, 3));
        if (lat && lon && *lat <= 90.0 && *lon <= 180.0)
            return LatLon{rest[0] == 'n' ? *lat : -*lat, rest[3] == 'e' ? *lon : -*lon};
    }
    return std::nullopt;
}

int side_of_tile(std::uint64_t bytes, const std::string& path) {
    for (const std::size_t side : {fine_side, coarse_side}) {
        if (bytes == 2 * side * side) return static_cast<int>(side);
    }
    throw InputError(path, "is not the size of an SRTM tile, which has 1201 or 3601 samples each way",
                     "download it again, as it may be cut short");
}

// The bytes are fetched only if the tile turns out to be needed.
Source tile_of(const std::string& path, std::optional<LatLon> corner, int side,
               std::function<std::string()> fetch) {
    if (!corner) {
        throw InputError(path, "has a name that does not say where the tile lies",
                         "name it after its south-west corner, such as N43E007.hgt");
    }
    const double step = 1.0 / (side - 1);
    const auto read = [side, fetch = std::move(fetch)](const Window& window) {
        const std::string bytes = fetch();
        Raster raster(window.size);
        for (int y = 0; y < window.size.y; ++y) {
            for (int x = 0; x < window.size.x; ++x) {
                const glm::ivec2 cell = window.in_file(x, y);
                const int at = 2 * (cell.y * side + cell.x);
                // Big-endian. A void is -32768, which is deeper than any land.
                raster.at(x, y) = static_cast<float>(256 * static_cast<std::int8_t>(bytes[at]) +
                                                     static_cast<std::uint8_t>(bytes[at + 1]));
            }
        }
        return raster;
    };
    return {glm::ivec2(side), {{corner->lon, corner->lat + 1.0}, {step, 0.0, 0.0, -step}}, read};
}

InputError damaged_archive(const std::string& path) {
    return {path, "is cut short, damaged or locked, and cannot be unzipped",
            "download it again, or unzip it yourself"};
}

}  // namespace

Source open_hgt(const std::string& path) {
    InputFile file(path, "check that it is the right file");
    std::string bytes;
    while (!file.peek().empty() && bytes.size() <= largest_tile) bytes += file.next();
    const int side = side_of_tile(bytes.size(), path);
    return tile_of(path, corner_named_by(path), side, [bytes = std::move(bytes)] { return bytes; });
}

std::vector<Source> open_zipped_hgt(const std::string& path) {
    zip_t* opened = zip_open(path.c_str(), ZIP_RDONLY, nullptr);
    if (opened == nullptr) throw damaged_archive(path);
    const std::shared_ptr<zip_t> archive(opened, zip_discard);
    std::vector<Source> tiles;
    for (zip_int64_t index = 0; index < zip_get_num_entries(opened, 0); ++index) {
        zip_stat_t entry;
        if (zip_stat_index(opened, index, 0, &entry) != 0) throw damaged_archive(path);
        const std::string name = lower_case(entry.name);
        if (!name.ends_with(".hgt") || name.starts_with("__macosx")) continue;
        if (tiles.size() == most_zipped_tiles)
            throw InputError(path, "holds more than 500 tiles", "unzip it, and name those under your town");
        const std::optional<LatLon> corner = corner_named_by(name);
        const auto fetch = [archive, index, path, size = entry.size] {
            const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
                zip_fopen_index(archive.get(), index, 0), zip_fclose);
            std::string bytes(size + 1, '\0');  // reading past the end has the checksum checked
            if (!file || zip_fread(file.get(), bytes.data(), size) != static_cast<zip_int64_t>(size) ||
                zip_fread(file.get(), &bytes.back(), 1) != 0)
                throw damaged_archive(path);
            return bytes;
        };
        tiles.push_back(
            tile_of(path, corner ? corner : corner_named_by(path), side_of_tile(entry.size, path), fetch));
    }
    if (tiles.empty())
        throw InputError(path, "has no .hgt tile in it", "unzip it, and name the elevation file inside");
    return tiles;
}

std::string srtm_tile_at(LatLon place) {
    const auto lat = static_cast<int>(std::floor(place.lat));
    const auto lon = static_cast<int>(std::floor(place.lon));
    return fmt::format("{}{:02}{}{:03}", lat < 0 ? 'S' : 'N', std::abs(lat), lon < 0 ? 'W' : 'E',
                       std::abs(lon));
}

}  // namespace swathe::geo::elevation
