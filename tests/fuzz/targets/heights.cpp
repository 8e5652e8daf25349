// The input is a building's tags, as lines of key=value.

#include "city/buildings/heights.hpp"

#include "city/tag_values.hpp"
#include "core/words.hpp"
#include "fuzz/harness.hpp"

namespace swathe::fuzz {

std::vector<std::string> seeds() {
    return {"building=yes\nheight=12.5 m\nmin_height=3,5\nroof:height=2-3\nbuilding:colour=#a0b1c2",
            "building:height=40'6\"\nbuilding:levels=3;4\nroof:levels=1\nbuilding:min_level=2\nroof:colour="
            "light grey",
            "height=30 ft\nbuilding:levels=2,5"};
}

void exercise(std::string_view input) {
    using namespace city::buildings;
    geo::Area area;
    while (!input.empty()) {
        std::string_view value = take_until(input, "\n");
        const std::string_view key = take_until(value, "=");
        area.tags.pairs.emplace_back(key, value);
        const glm::vec3 colour = city::parse_colour(value).value_or(glm::vec3(0.0f));
        require(colour == glm::clamp(colour, 0.0f, 1.0f), "a colour is from black to white");
    }
    for (const Use use : {Use::house, Use::offices, Use::canopy}) {
        std::vector<std::string> warnings;
        const Heights heights = heights_of(area, use, {.crown = 9.0f, .storey = 3.0f}, warnings);
        require(heights.base >= 0.0f && heights.base < heights.crown,
                "a building's top is above its underside");
        require(heights.crown < 2500.0f && heights.roof.value_or(0.0f) <= 1000.0f,
                "no building is absurdly tall");
        require(heights.storey >= 2.0f && heights.storey <= 6.0f, "a storey suits people");
    }
}

}  // namespace swathe::fuzz
