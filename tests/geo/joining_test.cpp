#include "geo/joining.hpp"

#include <doctest/doctest.h>

namespace swathe::geo {

TEST_CASE("a long shore joins into one line, even if each piece is listed after the one that follows it") {
    constexpr int count = 20'000;
    std::vector<Line> pieces;
    for (int i = count; i > 0; --i) pieces.push_back({glm::vec2(i - 1, 0), glm::vec2(i, 0)});
    const std::vector<Line> joined = joined_end_to_start(pieces, 0.0f);
    REQUIRE(joined.size() == 1);
    CHECK(joined[0].size() == 2 * count);
    CHECK(std::ranges::is_sorted(joined[0], {}, [](glm::vec2 point) { return point.x; }));
}

TEST_CASE("a gap is bridged to the nearest start, and closes only a line that is long enough to be a ring") {
    const std::vector<Line> pieces{
        {{0, 0}, {100, 0}}, {{108, 0}, {200, 0}}, {{103, 0}, {100, 100}, {0, 5}}, {{500, 0}, {505, 0}}};
    const std::vector<Line> expected{
        {{0, 0}, {100, 0}, {103, 0}, {100, 100}, {0, 5}, {0, 0}}, pieces[1], pieces[3]};
    CHECK(joined_end_to_start(pieces, 10.0f) == expected);
    CHECK(joined_end_to_start(pieces, 0.0f) == pieces);
}

}  // namespace swathe::geo
