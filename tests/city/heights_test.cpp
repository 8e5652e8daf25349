#include <set>

#include "building_lot.hpp"
#include "city/tag_values.hpp"

namespace swathe::city::buildings {
namespace {

float tallest_with(const std::string& tags) {
    return Lot()
        .area(block(0, 0, 20, 14), "building=apartments|roof:shape=flat|" + tags)
        .build()
        .built.count.tallest;
}

}  // namespace

TEST_CASE("a height is read in every spelling that mappers use") {
    const std::vector<std::pair<std::string, float>> spellings{
        {"12", 12.0f},           {"12 m", 12.0f},       {"12m", 12.0f},        {" 12 M ", 12.0f},
        {"12 м", 12.0f},         {"12,5", 12.5f},       {"12,5 m", 12.5f},     {"12.5 metres", 12.5f},
        {"12 Meter", 12.0f},     {"1250 cm", 12.5f},    {"40'", 12.192f},      {"40 ft", 12.192f},
        {"40 feet", 12.192f},    {"11'4\"", 3.4544f},   {"11' 4''", 3.4544f},  {"11′ 4″", 3.4544f},
        {"11 ft 4 in", 3.4544f}, {"11'4", 3.4544f},     {"~12", 12.0f},        {"ca. 12 m", 12.0f},
        {"10-12", 11.0f},        {"10 – 12 m", 11.0f},  {"30-50 ft", 12.192f}, {"30'-50'", 12.192f},
        {"10;12", 12.0f},        {"12 m; 10 m", 12.0f}, {"10, 12", 12.0f}};
    for (const auto& spelling : spellings) {
        CAPTURE(spelling.first);
        CHECK(parse_length(spelling.first).value_or(0.0f) == Near{spelling.second, 1e-3f});
    }
    for (const char* nonsense : {"", "tall", "m", "nan", "inf", "1e99", "12 storeys", "1.2.3", ";", "12-"})
        CHECK_MESSAGE(!parse_length(nonsense), std::string(nonsense));
}

TEST_CASE("levels give the height where there is none, and a list of them gives its greatest") {
    const float storey = tallest_with("building:levels=1");
    CHECK(storey == Near{3.2f, 0.3f});
    for (const auto& [levels, count] :
         {std::pair{"1,2", 2.0f}, {"3;4", 4.0f}, {"2.5", 2.5f}, {"2,5", 2.5f}, {"5-6", 6.0f}})
        CHECK(tallest_with(std::string("building:levels=") + levels) == Near{count * storey, 0.01f});
    CHECK(tallest_with("building:levels=3|height=40'") == Near{12.192f, 0.01f});
}

TEST_CASE("an absurd height falls back with a warning that names the building, and a real tower does not") {
    const float usual = tallest_with("name=x");
    for (const std::string tag : {"height=9999", "height=-5", "height=0", "height=tall", "building:levels=-1",
                                  "building:levels=1998"}) {
        CAPTURE(tag);
        Lot lot;
        lot.area(block(0, 0, 20, 14), "building=apartments|roof:shape=flat|" + tag).build();
        CHECK(lot.built.count.tallest == usual);
        REQUIRE(lot.notes.warnings.size() == 1);
        CHECK(lot.notes.warnings[0].starts_with("w1 has " + tag));
    }
    CHECK(tallest_with("height=9999|building:levels=2") == tallest_with("building:levels=2"));
    Lot tower;
    CHECK(tower.area(block(0, 0, 9, 9), "building=yes|height=540").build().built.count.tallest == 540.0f);
    CHECK(tower.notes.warnings.empty());
}

TEST_CASE("with no heights mapped, a crowded town has varied blocks and the outskirts have low houses") {
    Lot town{.reach = 200.0f};
    for (int i = 0; i < 49; ++i) {
        const glm::vec2 corner = glm::vec2(i % 7, i / 7) * 28.0f - 98.0f;
        town.area(block(corner.x, corner.y, corner.x + 20.0f, corner.y + 18.0f),
                  "building=yes|roof:shape=flat");
    }
    town.area(block(250, 250, 262, 260), "building=yes|roof:shape=flat").build();
    std::multiset<long> heights;
    for (std::size_t i = 0; i < 49; ++i) {
        const glm::vec2 corner = town.map.areas[i].polygons[0].outer[0] + 1.0f;
        heights.insert(std::lround(town.top_at(corner.x, corner.y)));
    }
    CHECK(*std::next(heights.begin(), 24) >= 15);
    CHECK(std::set(heights.begin(), heights.end()).size() >= 6);
    CHECK(Lot().area(block(0, 0, 12, 10), "building=yes|roof:shape=flat").build().built.count.tallest <
          10.0f);
}

TEST_CASE("a colour is read by name or in hex") {
    CHECK(parse_colour("#FF0000") == glm::vec3(1, 0, 0));
    CHECK(parse_colour("#0f0") == glm::vec3(0, 1, 0));
    CHECK(parse_colour("light_grey")->x > parse_colour("Gray")->x);
    CHECK(parse_colour("darkgrey")->x < parse_colour("grey")->x);
    CHECK(!parse_colour("#12"));
    CHECK(!parse_colour("stripes"));
}

}  // namespace swathe::city::buildings
