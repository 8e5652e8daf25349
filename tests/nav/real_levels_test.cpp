#include <doctest/doctest.h>

#include <filesystem>
#include <fstream>
#include <iterator>
#include <numeric>
#include <sstream>

#include "support/real_data.hpp"
#include "walking.hpp"

using namespace swathe;
using namespace swathe::test;

namespace {

std::ifstream open_level(const std::string& name) {
    std::ifstream file(std::filesystem::path(test::real_data) / "levels" / name);
    REQUIRE_MESSAGE(file.is_open(), name);
    return file;
}

std::vector<std::string> read_map(const std::string& name) {
    std::ifstream file = open_level("movingai/" + name);
    for (std::string word; file >> word && word != "map";) {
    }
    return {std::istream_iterator<std::string>(file), {}};
}

// The positions and faces are all that these files have.
Shapes read_obj(const std::string& name) {
    std::ifstream file = open_level(name);
    std::vector<glm::vec3> points;
    Shapes shapes;
    for (std::string line; std::getline(file, line);) {
        std::istringstream stream(line);
        const std::vector<std::string> words{std::istream_iterator<std::string>(stream), {}};
        if (line.starts_with("v "))
            points.emplace_back(std::stof(words[1]), std::stof(words[2]), std::stof(words[3]));
        if (!line.starts_with("f ")) continue;
        const auto point = [&](std::size_t word) { return points.at(std::stoul(words[word]) - 1); };
        for (std::size_t last = 3; last < words.size(); ++last)
            shapes.triangles.push_back({point(1), point(last - 1), point(last)});
    }
    return shapes;
}

void check_scenarios(const std::string& map, float cell) {
    const nav::Navigation navigation = build(walls_of(read_map(map), cell));
    std::ifstream file = open_level("movingai/" + map + ".scen");
    std::string skipped;
    std::getline(file, skipped);
    glm::ivec2 from{0};
    glm::ivec2 to{0};
    float optimum = 0.0f;
    std::vector<float> ratios;
    while (file >> skipped >> skipped >> skipped >> skipped >> from.x >> from.y >> to.x >> to.y >> optimum) {
        const glm::vec3 goal = centre_of_cell(to.x, to.y, cell);
        const Route points = route(navigation, centre_of_cell(from.x, from.y, cell), goal);
        REQUIRE_FALSE(points.empty());
        REQUIRE(glm::distance(points.back(), goal) < 0.01f);
        ratios.push_back(length_of(points) / (optimum * cell));
    }
    REQUIRE_FALSE(ratios.empty());
    const float worst = std::ranges::max(ratios);
    const double mean =
        std::accumulate(ratios.begin(), ratios.end(), 0.0) / static_cast<double>(ratios.size());
    MESSAGE(map, ", ", cell, " m cells, ", ratios.size(), " routes: worst ", worst, ", mean ", mean);
    CHECK(worst <= 1.1f);
}

void check_walk(const Shapes& level, glm::vec3 from, glm::vec3 to) {
    const nav::Navigation navigation = build(level);
    const Route points = route(navigation, from, to);
    REQUIRE_FALSE(points.empty());
    CHECK(glm::distance(points.front(), from) < 0.3f);
    CHECK(glm::distance(points.back(), to) < 0.3f);
    CHECK_FALSE(touches(points, level, 0.25f));
    CHECK(arrow_between(navigation, from, to).metres() == Near{length_of(points), 0.15f * length_of(points)});
}

}  // namespace

TEST_CASE("on the Moving AI maps, every route is complete and at most 1.1 times the published optimum" *
          doctest::skip(test::real_data == nullptr)) {
    for (const char* map : {"Berlin_0_256.map", "maze512-32-9.map"}) {
        for (const float cell : {1.0f, 2.0f}) check_scenarios(map, cell);
    }
}

TEST_CASE("Recast's dungeon is walked from one end to the other" *
          doctest::skip(test::real_data == nullptr)) {
    check_walk(read_obj("dungeon.obj"), {40, 10, 0}, {20, 15, -72});
}

TEST_CASE("Recast's test scene is walked from under its deck to the top" *
          doctest::skip(test::real_data == nullptr)) {
    check_walk(read_obj("nav_test.obj"), {45, -2.4f, 20}, {45, 7.8f, 20});
}
