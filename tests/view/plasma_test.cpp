#include "view/plasma.hpp"

#include <doctest/doctest.h>

#include "game/match.hpp"
#include "view/decals.hpp"

using namespace swathe;
using view::Decal;

namespace {

struct Marked : test::Match {
    view::Decals decals;

    explicit Marked(glm::vec3 start = {}) : Match({.horde = 0, .start = start}) {}

    void mark(std::string_view lines) {
        const game::Script script("test", lines);
        for (std::int64_t i = 0; i < script.ticks(); ++i) {
            tick(script.at(i));
            decals.follow(game);
        }
    }
    [[nodiscard]] std::vector<Decal> all_of(Decal::Kind kind) const {
        std::vector<Decal> found;
        std::ranges::copy_if(decals.slots(), std::back_inserter(found), [kind](const Decal& decal) {
            return decal.kind == kind && decal.radius > 0.0f;
        });
        return found;
    }
};

constexpr glm::vec3 some_muzzle{0.2f, -0.2f, -0.9f};

}  // namespace

TEST_CASE("the beam's end follows the mouse between ticks") {
    Marked match;
    match.mark("0.6 raygun\n0.1 fire pitch=-45");
    const view::Lens turned{.eye = {up * 1.6f, look_rotation(90.0f, -45.0f)}};
    const std::optional<view::Beam> beam = view::beam_of(match.game, turned, some_muzzle, 0.5f);
    REQUIRE(beam);
    CHECK(glm::distance(beam->to, glm::vec3(-1.6f, 0.0f, 0.0f)) < 0.01f);
    CHECK(glm::distance(beam->from, turned.eye.apply(some_muzzle)) < 0.15f);
    CHECK(beam->normal == up);
    match.mark("0.1");
    CHECK(!view::beam_of(match.game, turned, some_muzzle, 0.5f));
}

TEST_CASE("the beam never starts behind the wall that it ends on") {
    Marked match({11.5f, 0.0f, -6.0f});
    match.mark("0.6 raygun\n0.1 fire yaw=-90");
    const auto beam = view::beam_of(match.game, {.eye = match.game.player().eye()}, some_muzzle, 0.0f);
    REQUIRE(beam);
    CHECK(beam->to.x == doctest::Approx(12.0f));
    CHECK(beam->from.x < 11.9f);
}

TEST_CASE("a flick from the floor up a wall is followed into the corner") {
    Marked match({6.0f, 0.0f, -6.0f});
    match.mark("0.6 raygun\n0.05 fire yaw=-90 pitch=-40\n0.0167 fire pitch=15");
    const std::vector<Decal> strokes = match.all_of(Decal::Kind::stroke);
    const auto from_the_line = [&](glm::vec3 point) {
        float least = 1e9f;
        for (const Decal& stroke : strokes) {
            const glm::vec3 block{stroke.block.x, 0.0f, stroke.block.y};
            const glm::vec3 ride = up * match.game.level().blocks()->floor_under(block);
            least = std::min(
                least, glm::distance(point, closest_on_segment(point, stroke.from + ride, stroke.to + ride)));
        }
        return least;
    };
    for (int step = 0; step <= 30; ++step) {
        CHECK(from_the_line({12.0f - 0.1f * static_cast<float>(step), 0.0f, -6.0f}) < 0.1f);
        CHECK(from_the_line({12.0f, 0.1f * static_cast<float>(step), -6.0f}) < 0.1f);
    }
}

TEST_CASE("bullet holes replace only each other") {
    Marked match;
    match.mark("0.6 raygun\n0.1 fire pitch=-45\n1.1 alt pitch=-8\n2\n0.6 rifle");
    const std::size_t scars = match.all_of(Decal::Kind::scar).size();
    match.mark("45 fire pitch=-30");
    CHECK(match.decals.rings()[1].added > view::Decals::most_holes);
    CHECK(match.all_of(Decal::Kind::hole).size() == view::Decals::most_holes);
    CHECK(!match.all_of(Decal::Kind::scorch).empty());
    CHECK(scars > 0);
    CHECK(match.all_of(Decal::Kind::scar).size() == scars);
}

TEST_CASE("a blast high in the air leaves no scar") {
    Marked match;
    match.mark("0.6 raygun\n1.1 alt pitch=60\n0.1");
    CHECK(match.all<game::Blasted>().size() == 1);
    CHECK(match.all_of(Decal::Kind::scar).empty());
}

TEST_CASE(
    "a blast grows to the event's radius, and its plane faces a viewer who flies over it without spinning") {
    view::Blasts blasts;
    const std::array<game::Event, 1> events{game::Blasted{{}, {0.0f, 0.0f, -3.0f}, 5.0f, 0.8f}};
    blasts.show(events, up, 10.0f);
    const view::Blast& blast = blasts.latest().front();
    CHECK(blast.radius(10.0f) == 0.0f);
    CHECK(blast.radius(10.3f) > 4.0f);
    CHECK(blast.radius(10.0f + view::Blast::seconds) == doctest::Approx(5.0f));

    glm::mat3 last = blast.facing(blast.centre + look_direction(180.0f));
    for (int pitch = 1; pitch < 170; ++pitch) {
        const glm::vec3 toward = look_direction(180.0f, static_cast<float>(pitch));
        const glm::mat3 plane = blast.facing(blast.centre + toward * 4.0f);
        CHECK(glm::distance(plane[2], toward) < 1e-3f);
        CHECK(glm::distance(plane[0], last[0]) < 0.05f);
        last = plane;
    }
}
