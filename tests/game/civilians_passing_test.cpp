#include <doctest/doctest.h>

#include "game/civilians/settling.hpp"
#include "game/civilians/street.hpp"
#include "game/village.hpp"

using namespace swathe;
using namespace swathe::game;
using test::Shapes;

namespace {

// People who are sent on one errand each.
struct Errands : test::Village {
    townsfolk::Walkway walkway{*level.navigation()};
    townsfolk::Danger danger{setup.tuning.civilians, level.bounds()};
    townsfolk::People folk;
    townsfolk::Body player{{30, 0, 30}, glm::vec3(0.0f), 0.4f};
    float closest = 99.0f;  // m that any two have come

    explicit Errands(Shapes shapes = {}) : Village(test::peopled(shapes.floor(16.0f), {}, 0)) {}

    void send(glm::vec3 from, glm::vec3 to, float pace = 1.4f) {
        folk.add({.heading = normalize_or(to - from, {0, 0, 1})},
                 {.random = Random(folk.size(), "errand"), .pace = pace});
        const townsfolk::Person person = folk[folk.size() - 1];
        REQUIRE(townsfolk::put_down(person, from, walkway));
        std::vector<glm::vec3> corners;
        REQUIRE(nav::Stroller().find(*level.navigation(), from, to, corners));
        if (from != to) person.mind.take(corners);
        person.mind.near_enough = 0.4f;
    }
    void play(float seconds) {
        townsfolk::Throng throng(folk);
        for (std::size_t tick = 0; tick < static_cast<std::size_t>(seconds * ticks_per_second); ++tick) {
            throng.turn_page();
            throng.sort();
            player.position += player.velocity * tick_seconds;
            const townsfolk::Street street{
                setup.tuning.civilians, walkway, throng, danger, enemies, player, 0.4f, tick_seconds, tick};
            for (std::size_t i = 0; i < folk.size(); ++i) {
                const float radius = townsfolk::live(folk, i, street);
                throng.note(static_cast<std::uint32_t>(i), folk.shown[i], radius);
                closest = std::min(closest, glm::distance(at(i), player.position) - 0.1f);
                for (std::size_t j = 0; j < i; ++j) closest = std::min(closest, glm::distance(at(i), at(j)));
            }
        }
    }
    [[nodiscard]] glm::vec3 at(std::size_t i) const { return folk.shown[i].position; }
    [[nodiscard]] bool all_done() const {
        return std::ranges::all_of(
            folk.minds, [](const townsfolk::Mind& mind) { return mind.way.empty() && mind.setbacks == 0; });
    }
};

// A wall along Z, with a gap at the origin.
Shapes passage(float width, float length) {
    return Shapes()
        .box({-length / 2, 0, -16}, {length / 2, 3, -width / 2})
        .box({-length / 2, 0, width / 2}, {length / 2, 3, 16});
}

}  // namespace

TEST_CASE("two civilians who meet head on keep to the right in good time") {
    for (const float offset : {-0.1f, 0.0f, 0.1f}) {
        Errands errands;
        errands.send({-6, 0, 0}, {6, 0, 0});
        errands.send({6, 0, offset}, {-6, 0, offset});
        errands.play(4.0f);
        CHECK(errands.at(1).x - errands.at(0).x > 1.0f);
        CHECK(errands.at(0).z - errands.at(1).z > 0.3f);
        errands.play(5.5f);
        CHECK(errands.all_done());
        CHECK(errands.closest > 2.0f * Civilian::radius);
    }
}

TEST_CASE("a brisk civilian overtakes a slow one") {
    Errands errands;
    errands.send({-12, 0, 0}, {12, 0, 0}, 1.65f);
    errands.send({-9, 0, 0}, {12, 0, 0}, 1.05f);
    errands.play(12.0f);
    CHECK(errands.at(0).x > errands.at(1).x + 2.0f);
    CHECK(errands.closest > 2.0f * Civilian::radius);
}

TEST_CASE("a civilian's gait still keeps up with the ground after two days of walking") {
    constexpr float walked = 200'000.0f;  // m
    Errands errands;
    errands.send({-12, 0, 0}, {12, 0, 0});
    errands.folk.odometers[0] = static_cast<double>(walked);
    errands.play(10.0f);
    REQUIRE(errands.at(0).x > 0.0f);
    CHECK(std::abs(errands.folk.shown[0].travelled - walked - (errands.at(0).x + 12.0f)) < 0.3f);
}

TEST_CASE("eight civilians on a circle swap sides") {
    Errands errands;
    for (float yaw = 0.0f; yaw < 360.0f; yaw += 45.0f)
        errands.send(look_direction(yaw) * 5.0f, look_direction(yaw) * -5.0f);
    errands.play(11.0f);
    CHECK(errands.all_done());
    CHECK(errands.closest > 0.45f);
}

TEST_CASE("50 civilians at one point are apart within 2 s") {
    Errands errands;
    for (int i = 0; i < 50; ++i) errands.send({1, 0, 1}, {1, 0, 1});
    errands.play(2.0f);
    errands.closest = 99.0f;
    errands.play(0.1f);
    CHECK(errands.closest > 0.45f);
    for (const Civilian& one : errands.folk.shown) CHECK(glm::length(one.position) < 8.0f);
}

TEST_CASE("an idle civilian by a wall or in a doorway blocks nobody") {
    for (const glm::vec3 idler : {glm::vec3(0, 0, 0), {0, 0, 0.2f}, {-0.9f, 0, 2}}) {
        Errands errands(passage(1.3f, 1.0f));
        errands.send(idler, idler);
        errands.send({-0.9f, 0, 5}, {5, 0, 0});
        errands.play(11.0f);
        INFO(idler.z, ": ", errands.at(1).x, ", ", errands.at(1).z);
        CHECK(errands.all_done());
    }
}

TEST_CASE("two files of civilians get past each other in a narrow passage") {
    for (const auto& [width, player_x] :
         {std::pair(1.2f, 30.0f), {2.0f, 30.0f}, {1.2f, 200.0f}, {2.0f, 200.0f}}) {
        INFO(width, " m wide, with the player ", player_x, " m off");
        Errands errands(passage(width, 8.0f));
        errands.player.position.x = player_x;
        for (float i = 0.0f; i < 6.0f; ++i) {
            errands.send({-5 - i, 0, 0}, {12, 0, 2 * i - 5});
            errands.send({5 + i, 0, 0}, {-12, 0, 2 * i - 5});
        }
        errands.play(28.0f);
        CHECK(errands.all_done());
        CHECK(errands.closest > (width < 1.5f ? 0.2f : 0.35f));
    }
}

TEST_CASE("civilians go round the player, and step aside when the player comes at them") {
    Errands walking;
    walking.player.position = {0, 0, 0};
    walking.send({-5, 0, 0}, {5, 0, 0});
    walking.play(8.5f);
    CHECK(walking.all_done());
    CHECK(walking.closest > 0.6f);

    Errands standing;
    standing.player = {{-12, 0, 0}, {5, 0, 0}, 0.4f};
    standing.send({0, 0, 0}, {0, 0, 0});
    standing.play(4.0f);
    CHECK(standing.closest > 0.6f);
}

TEST_CASE("a civilian whose way the player blocks gives it up") {
    Errands errands(passage(1.2f, 4.0f));
    errands.player.position = {0, 0, 0};
    errands.send({-4, 0, 0}, {10, 0, 0});
    errands.play(9.0f);
    CHECK(errands.at(0).x < 0.0f);
    CHECK(errands.folk.minds[0].setbacks == 1);
    CHECK(errands.folk.asking[0] == townsfolk::Asking::newly);
}
