#include "city/town/hill_town.hpp"

#include <doctest/doctest.h>

namespace swathe::city {

TEST_CASE("the built-in town has the same houses and farms with any compiler") {
    const geo::Map map = hill_town_map();
    const auto tag = [](std::string_view key) {
        return [key](const geo::Area& area) { return area.tags[key]; };
    };
    const auto house = std::ranges::find(map.areas, "residential", tag("building"));
    REQUIRE((house != map.areas.end()));
    CHECK(house->tags["building:colour"] == "#d99a7c");
    CHECK(std::ranges::count(map.areas, "forest", tag("landuse")) == 15);
    CHECK(std::ranges::count(map.areas, "orchard", tag("landuse")) == 17);
}

}  // namespace swathe::city
