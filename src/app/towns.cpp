#include "app/towns.hpp"

#include <fmt/core.h>

#include "app/progress.hpp"
#include "app/warnings.hpp"
#include "city/town/hill_town.hpp"
#include "core/words.hpp"
#include "geo/elevation_reader.hpp"
#include "geo/map_reader.hpp"

namespace swathe::app {
namespace {

void print_warnings(const std::string& map, std::span<const std::string> warnings) {
    constexpr std::size_t most = 12;
    for (const std::string& warning : warnings.first(std::min(warnings.size(), most)))
        tell(fmt::format("{}: {}", map, warning));
    if (warnings.size() > most)
        tell(fmt::format("{}: {} more warnings are in the report of `swathe city`", map,
                         warnings.size() - most));
}

}  // namespace

bool is_a_town(std::string_view level) {
    return lower_case(level) == "town" || geo::is_map_file(level);
}

Town import_town(const LevelChoice& choice, Cover cover, city::Textures textures, crowd::Workers& workers,
                 Progress& progress) {
    constexpr float backdrop = 1200.0f;  // m
    Town town;

    const bool built_in = lower_case(choice.name) == "town";
    if (built_in && (choice.centre || !choice.elevation.empty()))
        town.notes.warnings.emplace_back("it is nowhere on Earth, so --center and --dem do nothing");
    const geo::Map map = built_in ? city::hill_town_map()
                                  : geo::read_map(choice.name, choice.centre, town.notes,
                                                  progress.watcher("reading the map", 0.0f, 0.1f));
    town.origin = map.origin;

    const float radius = choice.radius.value_or(city::usual_radius);
    const float reach =
        cover == Cover::as_asked ? choice.radius.value_or(city::whole_map) : radius + backdrop;
    const city::Site site = city::choose_site(map, radius, reach, town.notes);

    geo::HeightGrid elevation;
    if (built_in) {
        elevation = city::hill_town_elevation();
    } else if (!choice.elevation.empty()) {
        progress.reach("reading the elevation", 0.1f);
        elevation = geo::read_elevation(choice.elevation, map.origin, site.ground,
                                        cover == Cover::as_asked ? site.town : geo::box_of(site.play.outer),
                                        town.notes);
    }

    town.city = city::build_city(
        map, site, elevation, workers, town.notes,
        progress.watcher("building the streets", 0.12f, cover == Cover::as_asked ? 0.8f : 0.35f), textures);
    print_warnings(map.name, town.notes.warnings);
    if (cover == Cover::with_a_backdrop && !town.notes.skipped.empty())
        tell(fmt::format("{}: some objects were skipped, {} in all; `swathe city` lists them", map.name,
                         town.notes.skipped.size()));
    return town;
}

}  // namespace swathe::app
