#include "app/level_choice.hpp"

#include "core/error.hpp"
#include "core/words.hpp"
#include "game/replay/reader.hpp"
#include "geo/map_reader.hpp"

namespace swathe::app {

namespace {

bool ends_in_any(const std::string& file, std::initializer_list<std::string_view> endings) {
    const std::string lower = lower_case(file);
    return std::ranges::any_of(endings, [&](std::string_view ending) { return lower.ends_with(ending); });
}

}  // namespace

bool LevelChoice::operator==(const LevelChoice& other) const {
    const bool same_centre = centre && other.centre
                                 ? centre->lat == other.centre->lat && centre->lon == other.centre->lon
                                 : !centre && !other.centre;
    return name == other.name && elevation == other.elevation && same_centre && radius == other.radius;
}

bool is_built_in(std::string_view level) {
    return std::ranges::count(level_names, lower_case(level)) > 0;
}

bool is_a_file_of(view::FileKind kind, const std::string& file) {
    switch (kind) {
        case view::FileKind::map: return geo::is_map_file(file);
        case view::FileKind::elevation:
            return ends_in_any(file, {".hgt", ".zip", ".tif", ".tiff", ".asc", ".hgt.gz", ".asc.gz"});
        case view::FileKind::level: return ends_in_any(file, {".glb", ".gltf", ".obj"});
        case view::FileKind::model: return ends_in_any(file, {".glb", ".gltf", ".vrm"});
        case view::FileKind::replay: return ends_in_any(file, {game::replay_extension});
        default: return false;
    }
}

LevelChoice after_dropping(std::span<const std::string> files, const LevelChoice& playing) {
    std::optional<std::string> level;
    std::vector<std::string> elevation;
    for (const std::string& file : files) {
        if (geo::is_map_file(file) || is_a_file_of(view::FileKind::level, file)) {
            level = file;
        } else if (is_a_file_of(view::FileKind::elevation, file)) {
            elevation.push_back(file);
        }
    }
    // Anything else, such as a texture, only came along. If it came alone, its reader says what is wrong.
    if (!level && elevation.empty()) level = files.front();
    LevelChoice choice = level ? LevelChoice{.name = *level} : playing;
    if (!elevation.empty() && !geo::is_map_file(choice.name))
        throw InputError(elevation.front(), "is taken for elevation, which needs a map",
                         "drop an .osm or .osm.pbf file with it");
    choice.elevation.insert(choice.elevation.begin(), elevation.begin(), elevation.end());
    return choice;
}

}  // namespace swathe::app
