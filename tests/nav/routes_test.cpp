#include <doctest/doctest.h>

#include "core/random.hpp"
#include "walking.hpp"

using namespace swathe;
using namespace swathe::test;

namespace {

// A maze with one way between any two places, and passages `passage` cells wide.
std::vector<std::string> maze(int rooms, int passage) {
    const int pitch = passage + 1;
    std::vector<std::string> rows(rooms * pitch + 1, std::string(rooms * pitch + 1, '@'));
    const auto carve = [&](glm::ivec2 a, glm::ivec2 b) {
        const glm::ivec2 low = glm::min(a, b) * pitch + 1;
        const glm::ivec2 high = glm::max(a, b) * pitch + pitch;
        for (int z = low.y; z < high.y; ++z) std::fill(&rows[z][low.x], &rows[z][high.x], '.');
    };
    Random random(1, "maze");
    std::vector<glm::ivec2> trail{{0, 0}};
    while (!trail.empty()) {
        std::vector<glm::ivec2> fresh;
        for (const glm::ivec2 step : {glm::ivec2(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
            const glm::ivec2 next = trail.back() + step;
            const bool inside = std::min(next.x, next.y) >= 0 && std::max(next.x, next.y) < rooms;
            if (inside && rows[next.y * pitch + 1][next.x * pitch + 1] == '@') fresh.push_back(next);
        }
        if (fresh.empty()) {
            trail.pop_back();
        } else {
            const glm::ivec2 next = fresh[random.below(fresh.size())];
            carve(trail.back(), next);
            trail.push_back(next);
        }
    }
    return rows;
}

// The length of the shortest way from `start` to each cell, by straight and diagonal steps that cut no
// corner.
std::vector<std::vector<float>> grid_distances(const std::vector<std::string>& rows, glm::ivec2 start) {
    const auto size = static_cast<int>(rows.size());
    const auto free = [&](int x, int z) {
        return std::min(x, z) >= 0 && std::max(x, z) < size && rows[z][x] == '.';
    };
    std::vector distances(size, std::vector(size, 1e9f));
    distances[start.y][start.x] = 0.0f;
    std::vector<glm::ivec2> queue{start};
    for (std::size_t done = 0; done < queue.size();) {
        const glm::ivec2 at = queue[done++];
        for (int way = 0; way < 9; ++way) {
            const glm::ivec2 to = at + glm::ivec2(way % 3 - 1, way / 3 - 1);
            if (!free(to.x, to.y) || !free(at.x, to.y) || !free(to.x, at.y)) continue;
            const float distance = distances[at.y][at.x] + glm::length(glm::vec2(to - at));
            if (distance >= distances[to.y][to.x]) continue;
            distances[to.y][to.x] = distance;
            queue.push_back(to);
        }
    }
    return distances;
}

}  // namespace

TEST_CASE("among scattered blocks, a route exists just where the grid has one, and is no longer") {
    constexpr int size = 24;
    Random random(3, "blocks");
    for (const float cell : {1.0f, 2.0f, 1.0f, 2.0f, 1.37f}) {
        std::vector<std::string> rows(size, std::string(size, '.'));
        for (int block = 0; block < 170; ++block) rows[random.below(size)][random.below(size)] = '@';
        rows[12][12] = '.';
        const Shapes shapes = walls_of(rows, cell);
        const nav::Navigation navigation = build(shapes);
        const std::vector<std::vector<float>> distances = grid_distances(rows, {12, 12});
        for (int index = 0; index < size * size; ++index) {
            const int x = index % size;
            const int z = index / size;
            if (rows[z][x] != '.') continue;
            INFO("cell ", cell, " at ", x, ", ", z);
            const Route points = route(navigation, centre_of_cell(12, 12, cell), centre_of_cell(x, z, cell));
            REQUIRE(points.empty() == (distances[z][x] > 1e8f));
            REQUIRE(length_of(points) <= distances[z][x] * cell + 0.01f);
            if (index % 7 == 0) REQUIRE_FALSE(touches(points, shapes, 0.33f));
        }
    }
}

TEST_CASE("a route across open tiles is one straight line") {
    const Route points = route(build(Shapes().floor(60.0f)), {-55, 0, -31}, {52, 0, 17});
    CHECK(points.size() == 2);
    CHECK(length_of(points) == Near{std::hypot(107.0f, 48.0f), 0.001f});
}

TEST_CASE("a route from corner to corner of a 1 km maze is complete") {
    const std::vector<std::string> rows = maze(100, 4);
    const glm::vec3 goal = centre_of_cell(499, 499, 2.0f);
    const Route points = route(build(walls_of(rows, 2.0f)), centre_of_cell(1, 1, 2.0f), goal);
    REQUIRE(length_of(points) > 2000.0f);
    CHECK(glm::distance(points.back(), goal) < 0.01f);
}

TEST_CASE("a maze of passages 1 m wide lets both a walker and the horde through") {
    const Shapes shapes = walls_of(maze(15, 1), 1.0f);
    const nav::Navigation navigation = build(shapes);
    const Route points = route(navigation, {1.5f, 0, 1.5f}, {29.5f, 0, 29.5f});
    CHECK(length_of(points) > 40.0f);
    CHECK_FALSE(touches(points, shapes, 0.33f));
    CHECK(arrow_between(navigation, {1.5f, 0, 1.5f}, {29.5f, 0, 29.5f}).reaches());
}

TEST_CASE("an end that is against a wall, in the air or a little in the ground stands for the floor nearby") {
    const nav::Navigation navigation = build(Shapes().floor(10.0f).box({-3, 0, -3}, {3, 4, 3}));
    for (const glm::vec3 end : {glm::vec3(3.05f, 0, 0), {3.5f, 30, 0}, {3.5f, -0.9f, 0}}) {
        const Route points = route(navigation, {8, 0, 0}, end);
        REQUIRE(points.size() == 2);
        CHECK(glm::distance(points.back(), {3.45f, 0, 0}) < 0.1f);
    }
    CHECK(route(navigation, {8, 0, 0}, {std::nanf(""), 0, 0}).empty());
    CHECK(route(navigation, {8, 0, 0}, {1e30f, 0, -1e30f}).empty());
}

TEST_CASE("a route over rolling ground lies on it, and so has its true length") {
    const auto ground = [](float x, float z) { return glm::vec3(x, 3.0f * std::sin(0.25f * x), z); };
    Shapes hills;
    for (int step = 0; step < 60; ++step) {
        const auto x = static_cast<float>(step);
        hills.quad(ground(x, 0), ground(x, 9), ground(x + 1, 9), ground(x + 1, 0));
    }
    float true_length = 0.0f;
    for (int x = 2; x < 58; ++x)
        true_length += glm::distance(ground(static_cast<float>(x), 4), ground(static_cast<float>(x + 1), 4));
    const Route points = route(build(hills), ground(2, 4), ground(58, 4));
    CHECK(length_of(points) == Near{true_length, 0.3f});
    for (const glm::vec3 point : points) CHECK(point.y == Near{ground(point.x, 0).y, 0.05f});
}

TEST_CASE("routes are the same with any number of threads") {
    const Shapes shapes = walls_of(maze(12, 2), 1.1f);
    const Route alone = route(build(shapes, 1), {2, 0, 2}, {38, 0, 38});
    CHECK_FALSE(alone.empty());
    CHECK((alone == route(build(shapes, 4), {2, 0, 2}, {38, 0, 38})));
}
