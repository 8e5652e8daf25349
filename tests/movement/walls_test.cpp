#include <doctest/doctest.h>

#include "core/transform.hpp"
#include "movement/rampage.hpp"
#include "support/near.hpp"

namespace swathe::movement {

using test::Near;
using test::Shapes;

namespace {

// A floor, and a wall whose face is the plane x = 0, seen from the west.
Shapes one_wall(float height = 60.0f) {
    return Shapes().floor(200.0f).box({0, 0, -150}, {5, height, 150});
}

Shapes placed(Shapes shapes, const Transform& place) {
    for (Triangle& triangle : shapes.triangles)
        triangle = {place.apply(triangle.a), place.apply(triangle.b), place.apply(triangle.c)};
    return shapes;
}

constexpr glm::vec3 northward{0.0f, 0.0f, -1.0f};

}  // namespace

TEST_CASE("a wall run needs air and the forward key but no speed, and lasts 1.75 s") {
    Playground walker(one_wall(), {-0.5f, 0, 0});
    walker.hold(0.5f, ahead(northward));
    walker.hold(2.0f, with_jump({}));
    CHECK(walker.seconds_in(Mode::wall_run) == 0.0f);

    Playground player(one_wall(), {-0.85f, 20, 0});
    player.hold(1.0f, ahead(northward));
    CHECK(player.state.position.x == Near{-0.4f, 0.005f});
    CHECK(player.state.position.y > 19.0f);
    CHECK(player.state.velocity.z == Near{-13.0f, 1e-3f});
    CHECK(player.footsteps == 5);
    player.hold(2.0f, ahead(glm::normalize(northward + 0.5f * east)));
    CHECK(player.seconds_in(Mode::wall_run) == Near{1.75f, 0.02f});
}

TEST_CASE("a wall run keeps the speed that it came with, and its runner may look around") {
    Playground player(one_wall(), {-0.5f, 20, 0});
    player.state.velocity = northward * 24.0f;
    for (int tick = 0; tick < 90; ++tick) {
        player.tick(ahead(look_direction(110.0f * std::sin(static_cast<float>(tick) / 12.0f))));
        REQUIRE(player.state.mode == Mode::wall_run);
    }
    CHECK(player.state.velocity.z == Near{-24.0f, 1e-3f});
}

TEST_CASE("a wall may lean by 0.52 either way, and no more") {
    for (const float lean : {-0.54f, -0.5f, 0.5f, 0.54f}) {
        const glm::vec3 rise{lean, std::sqrt(1.0f - lean * lean), 0.0f};
        const glm::vec3 length = northward * 90.0f;
        Playground player(Shapes().quad(-20.0f * rise - length, -20.0f * rise + length, 20.0f * rise + length,
                                        20.0f * rise - length),
                          {-0.85f, -0.9f, 0});
        player.hold(1.0f, ahead(northward));
        CAPTURE(lean);
        CHECK(player.seconds_in(Mode::wall_run) == Near{std::abs(lean) < 0.52f ? 1.0f : 0.0f, 0.02f});
    }
}

TEST_CASE("a wall run goes round a gentle curve, inside or out, over its seams, at full speed") {
    Shapes tower;
    for (int facet = 0; facet < 48; ++facet) {
        const glm::vec3 a = look_direction(7.5f * static_cast<float>(facet)) * 10.0f;
        const glm::vec3 b = look_direction(7.5f * static_cast<float>(facet + 1)) * 10.0f;
        tower.quad(a, b, b + up * 40.0f, a + up * 40.0f);
    }
    for (const float radius : {9.5f, 10.5f}) {
        Playground player(tower, {radius, 20, 0});
        for (int tick = 0; tick < 100; ++tick) {
            player.tick(ahead(glm::normalize(glm::cross(up, player.state.position))));
            REQUIRE(player.state.mode == Mode::wall_run);
        }
        CHECK(player.speed() == Near{13.0f, 0.01f});
        CHECK(glm::length(horizontal(player.state.position)) == Near{radius, 0.15f});
    }
}

TEST_CASE(
    "approaches at 10 to 80 degrees, on both sides, at eight headings and a kilometre out, end alike and "
    "never run backward") {
    for (int angle = 10; angle <= 80; angle += 10) {
        std::optional<glm::vec3> first;
        for (int variant = 0; variant < 32; ++variant) {
            CAPTURE(angle);
            CAPTURE(variant);
            const float side = variant % 2 == 0 ? 1.0f : -1.0f;
            const Transform place{east * (variant >= 16 ? 1000.0f : 0.0f),
                                  look_rotation(45.0f * static_cast<float>(variant / 2 % 8) + 3.0f)};
            const glm::vec3 way = look_direction(-static_cast<float>(angle)) * glm::vec3(1.0f, 1.0f, side);
            Playground player(placed(one_wall(), place), place.apply({-1.03f, 20, 0}));
            player.hold(1.0f, ahead(place.rotation * way));
            const glm::vec3 end = place.inverse().apply(player.state.position) * glm::vec3(1.0f, 1.0f, side);
            REQUIRE(player.seconds_in(angle < 45 ? Mode::wall_run : Mode::wall_run_up) > 0.3f);
            REQUIRE(end.z < 0.0f);
            REQUIRE(glm::distance(end, first.value_or(end)) < 0.02f);
            first = first.value_or(end);
        }
    }
}

TEST_CASE("a wall jump goes up and away, and the wall has given back the air jump") {
    Playground player(one_wall(), {-3.0f, 20, 0});
    player.tick(with_jump({}));
    REQUIRE(player.hold_until(Mode::wall_run, {.wish = glm::normalize(east + northward)}));
    player.hold(0.2f, with_jump(ahead(northward)));
    CHECK(player.state.position.x < -1.5f);
    CHECK(player.state.velocity.y > 5.0f);
    player.tick(with_jump({}));
    CHECK(player.events.air_jumped);
}

TEST_CASE("jumping from wall to wall, or off heads beside one, gains no speed") {
    Playground player(Shapes().box({0, 0, -500}, {1, 300, 9}).box({-4, 0, -500}, {-3, 300, 9}),
                      {-0.5f, 20, 0});
    for (int leap = 0; leap < 30; ++leap) {
        REQUIRE(player.hold_until(
            Mode::wall_run, {.wish = glm::normalize(northward + east * (leap % 2 == 0 ? 0.6f : -0.6f))}));
        player.tick({.wish = northward, .jump = true, .springboard = true});
        CHECK(player.speed() < 15.3f);
    }
}

TEST_CASE("a wall met within 45 degrees of head-on is run up for 4 m, and then kicked off") {
    for (const float off : {-44.0f, 0.0f, 44.0f}) {
        Playground player(one_wall(), {-0.5f, 20, 0});
        REQUIRE(player.hold_until(Mode::wall_run_up, ahead(look_direction(-90.0f + off))));
        REQUIRE(player.hold_until(Mode::air, ahead(look_direction(-90.0f + off))));
        CHECK(player.state.position.y == Near{24.0f, 0.05f});
        CHECK(player.state.velocity.x < -3.0f);
    }
}

TEST_CASE("a run up a wall ends in a mantle if the top comes within reach") {
    Playground player(one_wall(5.9f), {-0.5f, 0, 0});
    player.tick(with_jump({}));
    REQUIRE(player.hold_until(Mode::mantle, ahead(east)));
    REQUIRE(player.hold_until(Mode::ground, ahead(east)));
    CHECK(player.state.position.y == Near{5.9f, 0.005f});
}

TEST_CASE("no mashing of keys scales one wall without end") {
    float highest = 0.0f;
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        Playground player(Shapes().floor(900.0f).box({0, 0, -900}, {5, 200, 900}), {-1, 0, 0});
        Random random(seed, "mashing");
        const float eagerness = random.between(0.02f, 0.6f);
        MoveCommand command = ahead(east);
        for (int tick = 0; tick < 1500; ++tick) {
            if (random.chance(0.08f)) command = ahead(look_direction(-90.0f + random.between(-85.0f, 85.0f)));
            if (random.chance(0.02f)) command.wish = glm::vec3(0.0f);
            command.jump = random.chance(eagerness);
            command.dash = random.chance(0.01f);
            player.tick(command);
        }
        highest = std::max(highest, player.apex);
    }
    CHECK(highest > 9.0f);
    CHECK(highest < 4.0f + 4.0f * 2.56f);  // the run up, and two jumps before it and after
}

TEST_CASE("no mashing of keys scales the inside of a round wall, or a corner") {
    for (const int facets : {4, 32}) {
        Shapes silo;
        silo.floor(20.0f);
        for (int facet = 0; facet < facets; ++facet) {
            const auto corner = [facets](int i) {
                return look_direction(360.0f * static_cast<float>(i) / static_cast<float>(facets)) * 3.0f;
            };
            silo.quad(corner(facet), corner(facet + 1), corner(facet + 1) + up * 200.0f,
                      corner(facet) + up * 200.0f);
        }
        Playground player(silo);
        for (int tick = 0; tick < 1800; ++tick) {
            MoveCommand command = ahead(look_direction(4.0f * static_cast<float>(tick)));
            command.jump = tick % 20 == 0;
            player.tick(command);
        }
        CHECK(player.apex > 8.0f);
        CHECK(player.apex < 23.0f);
    }
}

TEST_CASE("a dash out of a wall run never ends inside anything") {
    for (int bearing = 0; bearing < 360; bearing += 15) {
        Playground player(one_wall().box({-3, 0, -12}, {0, 21, -9}), {-0.5f, 20, 0});
        player.hold(0.4f, ahead(northward));
        for (int tick = 0; tick < 20; ++tick) {
            player.tick({.wish = look_direction(static_cast<float>(bearing)), .dash = tick == 0});
            REQUIRE(player.least_gap() > -0.005f);
            REQUIRE(player.state.position.x < 0.0f);
        }
    }
}

TEST_CASE("a slick wall cannot be run on") {
    Playground player(Shapes().floor(50.0f), {-0.5f, 0, 0});
    player.add(Shapes().box({0, 0, -50}, {1, 3, 50}), SurfaceKind::slick);
    player.hold(1.5f, with_jump(ahead(east)));
    CHECK(player.apex == Near{2.55f, 0.01f});
}

}  // namespace swathe::movement
