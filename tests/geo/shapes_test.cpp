#include <doctest/doctest.h>

#include "core/random.hpp"
#include "geo/box_index.hpp"
#include "geo/clipping.hpp"

namespace swathe::geo {

TEST_CASE("a square less a smaller one inside it has a hole, wound the other way") {
    const Polygons big{polygon_of({{0, 0}, {10, 10}})};
    const Polygons small{polygon_of({{2, 2}, {4, 5}})};
    CHECK(area_of(big) == 100.0);
    const Polygons rest = without(big, small);
    REQUIRE(rest.size() == 1);
    CHECK(area_of(rest) == 94.0);
    CHECK(contains(rest, {1, 1}));
    CHECK_FALSE(contains(rest, {3, 3}));
}

TEST_CASE("a bow-tie is mended into its two halves") {
    const Polygons tie{{{{0, 0}, {4, 4}, {4, 0}, {0, 4}}}};
    CHECK(area_of(united(tie)) == doctest::Approx(8.0));
}

TEST_CASE("a widened line covers its length times its width") {
    CHECK(area_of(widened(Line{{0, 0}, {30, 40}}, 4.0f, Ends::flat)) == doctest::Approx(200.0));
}

TEST_CASE("a box index finds exactly the boxes that touch a place") {
    Random random(1, "boxes");
    const auto any_box = [&random] {
        const glm::vec2 corner{random.between(0, 100), random.between(0, 100)};
        return Box{corner, corner + random.between(0, 20)};
    };
    std::vector<Box> boxes(300);
    std::ranges::generate(boxes, any_box);
    const BoxIndex index(boxes);
    for (int trial = 0; trial < 50; ++trial) {
        const Box region = any_box();
        std::vector<int> visits(boxes.size());
        index.for_each_touching(region, [&](std::size_t number) { ++visits[number]; });
        for (std::size_t i = 0; i < boxes.size(); ++i)
            CHECK(visits[i] == (boxes[i].overlaps(region) ? 1 : 0));
    }
}

}  // namespace swathe::geo
