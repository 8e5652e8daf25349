#include "geo/elevation_reader.hpp"

#include <fmt/format.h>

#include <set>

#include "core/encoding.hpp"
#include "core/error.hpp"
#include "core/words.hpp"
#include "geo/elevation/patch.hpp"
#include "geo/elevation/repair.hpp"
#include "geo/input_file.hpp"

namespace swathe::geo {
namespace {

using elevation::Patch;
using elevation::Source;

// By its contents, except for SRTM, which has no header.
Source open_single(const std::string& path, std::string_view packed_start) {
    using namespace std::string_view_literals;
    for (const std::string_view mark : {"II*\0"sv, "MM\0*"sv, "II+\0"sv, "MM\0+"sv}) {
        if (packed_start.starts_with(mark)) return elevation::open_geotiff(path);
    }
    const std::string start =
        lower_case(to_utf8(InputFile(path, "cut your town out of it").peek().substr(0, 1024)));
    if (is_web_page(start)) {
        throw InputError(path, "is a web page, not elevation",
                         "log in to the site if it asks you to, and download the file again");
    }
    if (start.find("ncols") != std::string::npos || start.find("nrows") != std::string::npos)
        return elevation::open_ascii_grid(path);
    if (lower_case(path).find(".hgt", path.rfind('/') + 1) != std::string::npos)
        return elevation::open_hgt(path);
    throw InputError(path, "is not an elevation file of a kind that is read",
                     "give an SRTM .hgt or .hgt.zip, a GeoTIFF, or an ESRI ASCII grid");
}

std::vector<Source> open_elevation(const std::string& path) {
    const std::string start = first_bytes_of(path);
    if (start.starts_with("PK\3\4") || start.starts_with("PK\5\6")) return elevation::open_zipped_hgt(path);
    std::vector<Source> sources;
    sources.push_back(open_single(path, start));
    return sources;
}

std::string extent_of(const Source& source) {
    Box degrees;
    const glm::dvec2 last(source.size - 1);
    for (const glm::dvec2 cell : {glm::dvec2(0.0), glm::dvec2(last.x, 0.0), glm::dvec2(0.0, last.y), last}) {
        const LatLon place = source.placement.place_of(cell);
        degrees.add(glm::dvec2(place.lon, place.lat));
    }
    return fmt::format("latitudes {:.3f} to {:.3f} and longitudes {:.3f} to {:.3f}", degrees.min.y,
                       degrees.max.y, degrees.min.x, degrees.max.x);
}

struct Shortfall {
    float share = 0.0f;  // of the place that has no heights
    std::string fix;
};

Shortfall shortfall_in(const Box& needed, std::span<const Patch> patches, const Projection& projection) {
    constexpr int side = 100;
    int bare = 0;
    std::set<std::string> tiles;
    for (int i = 0; i < side * side; ++i) {
        const glm::vec2 share = glm::vec2(glm::ivec2(i % side, i / side)) / static_cast<float>(side - 1);
        const glm::vec2 point = glm::mix(needed.min, needed.max, share);
        if (std::ranges::any_of(patches, [point](const Patch& patch) { return patch.covers(point); }))
            continue;
        ++bare;
        if (tiles.size() < 4) tiles.insert(elevation::srtm_tile_at(projection.to_degrees(point)));
    }
    return {static_cast<float>(bare) / (side * side),
            fmt::format("give --dem a file that covers it, such as the SRTM tile{} {}",
                        tiles.size() > 1 ? "s" : "", fmt::join(tiles, " and "))};
}

// Fine enough that the straight lines between samples do not show.
float spacing_over(const Box& region, float cell_size) {
    constexpr float most_samples = 1e6f;
    const glm::vec2 size = region.size();
    return std::max({std::clamp(cell_size / 8.0f, 1.0f, 4.0f), std::sqrt(size.x * size.y / most_samples),
                     std::max(size.x, size.y) / 8192.0f});
}

}  // namespace

HeightGrid read_elevation(std::span<const std::string> paths, LatLon origin, const Box& region,
                          const Box& needed, Notes& notes) {
    if (paths.empty()) return {};
    const Projection projection(origin);
    Box sampled = region;
    sampled.add(needed.min);
    sampled.add(needed.max);
    std::vector<Patch> patches;
    std::string first_extent;
    for (const std::string& path : paths) {
        for (const Source& source : open_elevation(path)) {
            if (first_extent.empty()) first_extent = extent_of(source);
            if (std::optional<Patch> patch = Patch::cut(source, projection, sampled.grown(1.0f)))
                patches.push_back(std::move(*patch));
        }
    }

    const Shortfall shortfall = shortfall_in(needed, patches, projection);
    if (shortfall.share == 1.0f) {
        throw InputError(
            paths.front(),
            fmt::format("has no heights for the town at {:.5f},{:.5f}{}: it spans {}, less any voids",
                        origin.lat, origin.lon, paths.size() > 1 ? ", nor have the other files" : "",
                        first_extent),
            shortfall.fix);
    }
    if (shortfall.share > 0.0f) {
        notes.warnings.push_back(fmt::format(
            "the elevation in {} covers only {:.0f}% of the town, and the rest is guessed from its edge; {}",
            fmt::join(paths, " and "), std::clamp(100.0f * (1.0f - shortfall.share), 1.0f, 99.0f),
            shortfall.fix));
    }

    const float finest = std::ranges::min_element(patches, {}, &Patch::cell_size)->cell_size();
    HeightGrid grid = grid_over(sampled, spacing_over(sampled, finest));
    elevation::Raster raster(grid.size);
    for (const Patch& patch : patches) patch.paint(raster, grid.corner, grid.spacing);
    elevation::fill_voids(raster);
    grid.heights = std::move(raster.heights);
    return grid;
}

}  // namespace swathe::geo
