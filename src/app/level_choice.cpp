#include "app/level_choice.hpp"

#include <array>

#include "core/error.hpp"
#include "core/text_file.hpp"
#include "geo/map_reader.hpp"

namespace swathe::app {

LevelChoice after_dropping(std::span<const std::string> files, const LevelChoice& playing) {
    constexpr std::array elevation_endings{".hgt", ".zip", ".tif", ".tiff", ".asc"};
    LevelChoice choice = playing;
    std::vector<std::string> elevation;
    for (const std::string& file : files) {
        const std::string lower = lower_case(file);
        if (std::ranges::any_of(elevation_endings,
                                [&](const char* ending) { return lower.ends_with(ending); })) {
            elevation.push_back(file);
        } else if (!lower.ends_with(".prj")) {
            choice = {.name = file};
        }
    }
    if (!elevation.empty() && !geo::is_map_file(choice.name))
        throw InputError(elevation.front(), "is taken for elevation, which needs a map",
                         "drop an .osm or .osm.pbf file with it");
    choice.elevation.insert(choice.elevation.begin(), elevation.begin(), elevation.end());
    return choice;
}

}  // namespace swathe::app
