#include "city/draft.hpp"

#include <doctest/doctest.h>

#include "core/geometry.hpp"

namespace swathe::city {

TEST_CASE("a filled courtyard faces up and leaves its hole open") {
    geo::Polygon block = geo::polygon_of({{0, 0}, {10, 10}});
    block.holes.push_back(geo::polygon_of({{2, 2}, {4, 5}}).outer);
    geo::wind(block);
    const Filling filled = fill(block);
    float area = 0.0f;
    for (std::size_t i = 0; i < filled.indices.size(); i += 3) {
        const auto at = [&](std::size_t k) {
            return geo::raised(filled.points[filled.indices[i + k]], 0.0f);
        };
        area += 0.5f * glm::cross(at(1) - at(0), at(2) - at(0)).y;
    }
    CHECK(area == doctest::Approx(94.0));
}

TEST_CASE("a marker added in the middle of a part takes none of its faces") {
    const std::array<Corner, 4> quad{{{{0, 0, 0}}, {{1, 0, 0}}, {{1, 1, 0}}, {{0, 1, 0}}}};
    Draft draft;
    draft.begin("empty");
    draft.begin("wall");
    draft.add_quad({}, quad);
    draft.add_marker("door", up, {.destination = true});
    draft.add_quad({}, quad);
    REQUIRE(draft.parts().size() == 2);
    for (const mesh::SceneryPart& part : draft.parts())
        CHECK(part.index_count == (part.name == "wall" ? 12 : 0));
}

}  // namespace swathe::city
