#include <doctest/doctest.h>

#include "core/geometry.hpp"
#include "core/random.hpp"
#include "core/ring_pool.hpp"
#include "core/transform.hpp"
#include "support/near.hpp"

using namespace swathe;
using test::Near;

TEST_CASE("yaw 0 looks along -Z, positive yaw turns left and positive pitch looks up") {
    CHECK(look_direction(0.0f).z == Near{-1.0f, 1e-6f});
    CHECK(look_direction(90.0f).x == Near{-1.0f, 1e-6f});
    CHECK(look_direction(0.0f, 30.0f).y == Near{0.5f, 1e-6f});
    const glm::vec3 forward = Transform{.rotation = look_rotation(130.0f, -20.0f)}.forward();
    CHECK(yaw_of(forward) == Near{130.0f, 1e-3f});
    CHECK(pitch_of(forward) == Near{-20.0f, 1e-3f});
}

TEST_CASE("a ray meets a capsule where a march along it first comes within the radius") {
    Random random(1, "test");
    int hits = 0;
    for (int trial = 0; trial < 500; ++trial) {
        const Capsule capsule{random.in_ball(), random.in_ball(), random.between(0.1f, 0.6f)};
        const Ray ray = ray_between(random.in_ball() * 3.0f, random.in_ball());
        const auto gap = [&](float at) {
            return glm::distance(ray.at(at), closest_on_segment(ray.at(at), capsule.a, capsule.b)) -
                   capsule.radius;
        };
        const std::optional<float> hit = intersect(ray, capsule);
        for (int step = 0; step < 200 && hit != 0.0f; ++step)
            REQUIRE(gap(hit.value_or(ray.length) * static_cast<float>(step) / 200.0f) > -1e-3f);
        if (!hit) continue;
        ++hits;
        CHECK(gap(*hit) < 1e-3f);
    }
    CHECK(hits > 100);
}

TEST_CASE("random streams repeat with their seed and name, and differ otherwise") {
    CHECK(Random(7, "horde").next() == Random(7, "horde").next());
    CHECK(Random(7, "horde").next() != Random(8, "horde").next());
    CHECK(Random(7, "horde").next() != Random(7, "rifle").next());
}

TEST_CASE("a full ring pool replaces its oldest item") {
    RingPool<int> pool(3);
    for (int item = 1; item <= 4; ++item) pool.add(item);
    CHECK(std::ranges::is_permutation(pool.items(), std::array{2, 3, 4}));
}
