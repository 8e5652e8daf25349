#include "debris/casings.hpp"

#include <doctest/doctest.h>

#include "../game/match.hpp"
#include "forge/props.hpp"
#include "support/near.hpp"
#include "wreck.hpp"

using namespace swathe;
using debris::Casing;
using debris::Casings;
using test::Near;

namespace {

constexpr glm::vec3 port{0.3f, -0.15f, -0.6f};

// A real player, alone on a firing range.
struct Range {
    test::Match match;
    const game::Game& game = match.game;
    Casings casings{1};
    std::vector<std::int64_t> bounces;  // their ticks

    explicit Range(std::shared_ptr<const level::Stage> stage = {}, std::optional<glm::vec3> start = {})
        : match(setup_for(std::move(stage), start)) {}

    static game::Setup setup_for(std::shared_ptr<const level::Stage> stage, std::optional<glm::vec3> start) {
        game::Setup setup{.horde = 0};
        setup.stage = std::move(stage);
        setup.start = start;
        return setup;
    }
    void play(std::string_view lines, const std::function<void()>& check = [] {}) {
        const game::Script script("test", lines);
        for (std::int64_t tick = 0; tick < script.ticks(); ++tick) {
            match.tick(script.at(tick));
            casings.step(game.events(), debris::shooter_of(game.player(), port), game.level(),
                         game.last_step());
            bounces.insert(bounces.end(), casings.bounces().size(), game.ticks());
            check();
        }
    }
    [[nodiscard]] std::optional<physics::RayHit> floor_under(const Casing& casing) const {
        return game.level().world().cast({casing.pose.position, -up, 50.0f});
    }
    void check_all_lie_flat() const {
        REQUIRE(!casings.all().empty());
        for (const Casing& casing : casings.all()) {
            CHECK(casing.phase == Casing::Phase::resting);
            const std::optional<physics::RayHit> floor = floor_under(casing);
            REQUIRE(floor);
            CHECK(floor->distance * floor->normal.y == Near{forge::casing_radius, 0.004f});
            CHECK(glm::dot(casing.pose.forward(), floor->normal) == Near{0.0f, 0.01f});
        }
    }
};

std::shared_ptr<const level::Stage> open_ground() {
    return test::stage_of(test::Shapes().floor(40.0f));
}

}  // namespace

TEST_CASE("each shot throws one casing, which bounces once within a second and then lies flat and still") {
    Range range(open_ground());
    range.play("1 fire\n1.5");
    const auto shots = range.match.all<game::Shot>();
    REQUIRE(range.casings.all().size() == shots.size());
    REQUIRE(range.bounces.size() == shots.size());
    for (std::size_t i = 0; i < shots.size(); ++i) CHECK(range.bounces[i] - shots[i].tick == Near{45, 15});
    range.check_all_lie_flat();

    const glm::vec3 where = range.casings.all().front().pose.position;
    range.play("20 left");
    CHECK(range.casings.all().front().pose.position == where);
    CHECK(range.bounces.size() == shots.size());
}

TEST_CASE("the thirty-first casing takes the place of the first") {
    Range range(open_ground());
    range.play("2 fire\n1.5");
    REQUIRE(range.casings.all().size() == 30);
    const glm::vec3 second = range.casings.all()[1].pose.position;
    range.play("0.02 fire");
    CHECK(range.casings.all().size() == 30);
    CHECK(range.casings.all()[0].phase == Casing::Phase::carried);
    CHECK(range.casings.all()[1].pose.position == second);
}

TEST_CASE("no strafe, reversal or dash outruns a casing: from the eye, it flies as it does standing still") {
    const auto seen = [](const std::string& script) {
        Range range(open_ground(), glm::vec3(0.0f));
        std::vector<glm::vec3> places;
        range.play(script, [&] {
            for (const Casing& casing : range.casings.all()) {
                if (casing.age < 0.4f)
                    places.push_back(range.game.player().eye().inverse().apply(casing.pose.position));
            }
        });
        return places;
    };
    const std::vector<glm::vec3> standing = seen("0.6 fire");
    REQUIRE(standing.size() > 100);
    for (const glm::vec3 place : standing) CHECK(place.x > port.x);
    for (const std::string script :
         {"0.6 fire left", "0.6 fire right", "0.2 fire\n0.4 fire right sprint",
          "0.3 fire left\n0.3 fire right", "0.3 fire right\n0.3 fire left", "0.3 fire\n0.3 fire right dash",
          "0.3 fire right\n0.3 fire left dash", "0.3 fire\n0.3 fire forward jump"}) {
        CAPTURE(script);
        const std::vector<glm::vec3> moving = seen(script);
        CHECK(std::ranges::equal(moving, standing,
                                 [](glm::vec3 a, glm::vec3 b) { return glm::distance(a, b) < 0.01f; }));
    }
}

TEST_CASE("a casing keeps the speed that the player went on to reach, and not that at the shot") {
    for (const auto& [key, way] : {std::pair("left", -1.0f), std::pair("right", 1.0f)}) {
        Range range(open_ground(), glm::vec3(0.0f));
        range.play(std::string("0.02 fire\n0.5 ") + key);
        const Casing& casing = range.casings.all().front();
        REQUIRE(casing.phase == Casing::Phase::falling);
        CHECK(casing.velocity.x == Near{way * range.game.setup().tuning.movement.run_speed + 1.5f, 0.5f});
    }
}

TEST_CASE("casings lie flat on a ramp and on the course, and stay on this side of a wall or the barrier") {
    std::optional<Range> range;
    float furthest_right = 1e3f;
    std::string script = "1 fire\n3";
    SUBCASE("a ramp") {
        range.emplace(test::stage_of(test::Shapes().slope({-20, -14}, {20, 14}, 20)), up);
    }
    SUBCASE("the course") {
        range.emplace(std::make_shared<level::Stage>(level::make_course()));
    }
    SUBCASE("a thin wall that the rifle reaches through") {
        furthest_right = 0.41f;
        script = "1 fire yaw=-60\n3";
        range.emplace(test::stage_of(test::Shapes().floor(20).box({0.41f, 0, -9}, {0.42f, 5, 9})),
                      glm::vec3(0.0f));
    }
    SUBCASE("the arena's barrier") {
        furthest_right = 40.0f;
        range.emplace(nullptr, glm::vec3(39.5f, 0, 2));
    }
    range->play(script);
    CHECK(range->bounces.size() == 15);
    range->check_all_lie_flat();
    for (const Casing& casing : range->casings.all()) CHECK(casing.pose.position.x < furthest_right);
}

TEST_CASE("casings ride the blocks down and up, and are never buried or left in the air") {
    for (const glm::vec3 start :
         {glm::vec3(0, 0, 0), glm::vec3(-22, 0, 1), glm::vec3(30, 0, -29), glm::vec3(14, 0, 21)}) {
        CAPTURE(start.x);
        Range range(nullptr, start);
        range.play("1 fire\n2");
        const auto none_buried = [&] {
            for (const Casing& casing : range.casings.all())
                REQUIRE(casing.pose.position.y >
                        range.game.level().blocks()->floor_under(casing.pose.position) - 0.3f);
        };
        range.play("1.5 reshape", none_buried);
        range.play("1 fire\n6", none_buried);
        REQUIRE(range.game.level().blocks()->layouts() == 2);
        CHECK(range.bounces.size() == 30);
        range.check_all_lie_flat();
    }
}

TEST_CASE("a casing that goes over the edge of the world makes no sound, and is forgotten") {
    Range range(test::stage_of(test::Shapes().quad({-9, 0, -9}, {-9, 0, 9}, {0.5f, 0, 9}, {0.5f, 0, -9})),
                glm::vec3(0.0f));
    range.play("0.02 fire\n4");
    CHECK(range.bounces.empty());
    CHECK(range.casings.all().front().phase == Casing::Phase::lost);
}
