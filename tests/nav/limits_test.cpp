#include <doctest/doctest.h>

#include "core/error.hpp"
#include "core/random.hpp"
#include "walking.hpp"

using namespace swathe;
using namespace swathe::test;

namespace {

bool is_refused_with(const Shapes& shapes, std::string_view words) {
    try {
        build(shapes);
    } catch (const InputError& error) {
        return std::string_view(error.what()).find(words) != std::string_view::npos;
    }
    return false;
}

Shapes floor_with_stray_box(glm::vec3 at) {
    return Shapes().floor(10.0f).box(at, at + 1.0f);
}

}  // namespace

TEST_CASE("a level that is too big is refused with its size and the limit") {
    CHECK(
        is_refused_with(floor_with_stray_box({19'989, 0, 0}), "20000 m wide, and navigation allows 16000 m"));
    CHECK(is_refused_with(floor_with_stray_box({0, 3099, 0}), "3100 m tall, and navigation allows 3000 m"));
    CHECK(is_refused_with(Shapes().floor(5000.0f), "100000000 square metres of floor"));
}

TEST_CASE("a level with no triangles, or with a vertex that is not a number, is refused") {
    CHECK(is_refused_with(Shapes(), "no triangles"));
    CHECK(is_refused_with(floor_with_stray_box({std::nanf(""), 0, 0}), "not a number"));
}

TEST_CASE("a place with too many storeys is refused, and named") {
    Shapes tower;
    for (int storey = 0; storey < 70; ++storey) tower.floor(8.0f, 3.0f * static_cast<float>(storey));
    CHECK(is_refused_with(tower, "around x = 0, z = 0 are too intricate"));
}

TEST_CASE("a stray object 10 km away, or 2,900 m up, does the rest of the level no harm") {
    for (const glm::vec3 stray : {glm::vec3(-10'000, 0, -10'000), {0, -2900, 0}, {0, 2900, 0}})
        CHECK(length_of(route(build(floor_with_stray_box(stray)), {-8, 0, 5}, {8, 0, 5})) ==
              Near{16.0f, 0.01f});
}

TEST_CASE("a level with no floor has no routes") {
    const Shapes wall = Shapes().quad({0, 0, -4}, {0, 0, 4}, {0, 3, 4}, {0, 3, -4});
    CHECK(route(build(wall), {0, 0, -1}, {0, 0, 1}).empty());
}

TEST_CASE("a triangle list gives just the triangles whose boxes touch a region") {
    Random random(1, "triangles");
    const auto anywhere = [&random] {
        return glm::vec3{random.between(-50.0f, 50.0f), 0.0f, random.between(-50.0f, 50.0f)};
    };
    Shapes shapes = Shapes().floor(60.0f);
    for (int box = 0; box < 100; ++box) {
        const glm::vec3 corner = anywhere();
        shapes.box(corner, corner + random.between(0.1f, 9.0f));
    }
    const nav::TriangleList list(shapes.triangles);
    for (int trial = 0; trial < 50; ++trial) {
        const glm::vec3 corner = anywhere();
        const Bounds region{corner, corner + 16.0f};
        std::vector<Triangle> found;
        list.collect(region, found);
        const auto touches_region = [&region](const Triangle& face) {
            return face.bounds().overlaps(region);
        };
        CHECK(std::ssize(found) == std::ranges::count_if(shapes.triangles, touches_region));
    }
}
