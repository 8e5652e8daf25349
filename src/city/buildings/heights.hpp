#pragma once

#include "city/buildings/use.hpp"
#include "core/random.hpp"

namespace swathe::city::buildings {

// In metres above a building's ground floor.
struct Heights {
    // The map's height includes the roof, and its levels do not.
    enum class From : std::uint8_t { height, levels, guess };

    From from = From::guess;
    float base = 0.0f, crown = 0.0f;
    float storey = 0.0f;
    std::optional<float> roof;  // from the eaves to the ridge
};

[[nodiscard]] Heights likely_heights(Use use, const Plot& plot, Random& random);
// Where the tags are silent or absurd, `otherwise` holds. An absurd one adds a warning.
[[nodiscard]] Heights heights_of(const geo::Area& area, Use use, const Heights& otherwise,
                                 std::vector<std::string>& warnings);

}  // namespace swathe::city::buildings
