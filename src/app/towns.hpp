#pragma once

#include "app/level_choice.hpp"
#include "city/city.hpp"

namespace swathe::app {

class Progress;

struct Town {
    city::City city;
    geo::LatLon origin;
    geo::Notes notes;
};

// What is built round the part that is played in.
enum class Cover : std::uint8_t { with_a_backdrop, as_asked };

// A map file, or the built-in town.
[[nodiscard]] bool is_a_town(std::string_view level);
// Prints its warnings. Throws InputError.
[[nodiscard]] Town import_town(const LevelChoice& choice, Cover cover, city::Textures textures,
                               crowd::Workers& workers, Progress& progress);

}  // namespace swathe::app
