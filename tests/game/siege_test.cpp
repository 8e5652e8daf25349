#include <doctest/doctest.h>

#include "game/giant/giant.hpp"
#include "game/match.hpp"
#include "level/stage.hpp"
#include "support/mallocs.hpp"
#include "support/shapes.hpp"

using namespace swathe;
using namespace swathe::game;
using test::Match;
using test::Shapes;

namespace {

constexpr float block_pitch = 32.0f;  // m, with a street of 8
constexpr float eaves = 25.0f;        // m

// A block of houses round a courtyard that has no gate.
void add_block(Shapes& shapes, glm::vec3 middle) {
    for (const float side : {-9.0f, 9.0f}) {
        shapes.box(middle + glm::vec3(side - 3, 0, -12), middle + glm::vec3(side + 3, eaves, 12));
        shapes.box(middle + glm::vec3(-6, 0, side - 3), middle + glm::vec3(6, eaves, side + 3));
    }
}

// Streets cross at the origin, and at every block_pitch from it.
std::shared_ptr<level::Stage> street_grid(int half_length, int half_width) {
    const float x = block_pitch * static_cast<float>(half_length) + 4.0f;
    const float z = block_pitch * static_cast<float>(half_width) + 4.0f;
    Shapes houses;
    for (int column = -half_length; column < half_length; ++column) {
        for (int row = -half_width; row < half_width; ++row)
            add_block(houses, (glm::vec3(column, 0, row) + glm::vec3(0.5f, 0, 0.5f)) * block_pitch);
    }
    auto stage = std::make_shared<level::Stage>();
    stage->solids.plain = houses.quad({-x, 0, -z}, {-x, 0, z}, {x, 0, z}, {x, 0, -z}).triangles;
    stage->spawn = glm::vec3(0.0f);
    return stage;
}

Setup siege_of(std::shared_ptr<const level::Stage> stage, int enemies, float seconds) {
    Setup setup{.stage = std::move(stage)};
    setup.tuning.waves.sizes = {enemies};
    setup.tuning.waves.spawn_seconds = seconds;
    setup.tuning.waves.first_delay = 0.0f;
    return setup;
}

const std::shared_ptr<level::Stage>& small_grid() {
    static const auto stage = street_grid(2, 2);
    return stage;
}

bool is_in_a_street(glm::vec3 feet) {
    const auto from_its_middle = [](float along) { return std::abs(std::remainder(along, block_pitch)); };
    return feet.y < 0.5f && std::min(from_its_middle(feet.x), from_its_middle(feet.z)) < 4.1f;
}

// A square of 40 m, 2 m above the sea.
std::shared_ptr<level::Stage> quay() {
    auto stage = std::make_shared<level::Stage>();
    stage->solids.plain = Shapes().floor(20.0f).triangles;
    stage->deep_water = Shapes().floor(200.0f, -2.0f).triangles;
    stage->spawn = glm::vec3(0.0f);
    return stage;
}

template <class Fact>
bool happens_within(Match& match, int seconds, bool with_the_bot = false) {
    for (int tick = 0; tick < seconds * ticks_per_second; ++tick) {
        match.tick(with_the_bot ? match.bot.decide(match.game) : Command{});
        if (std::ranges::any_of(match.game.events(),
                                [](const Event& event) { return std::holds_alternative<Fact>(event); }))
            return true;
    }
    return false;
}

}  // namespace

TEST_CASE("a wave rises in the streets, round corners and on every side, and arrives within seconds") {
    Setup setup = siege_of(small_grid(), 280, 6.0f);
    setup.invulnerable = true;
    Match match(setup);
    CHECK(happens_within<EnemyWoundUp>(match, 12));
    match.play("12");
    std::array<int, 4> quarters{};
    for (const EnemySpawned& spawn : match.all<EnemySpawned>()) {
        REQUIRE(is_in_a_street(spawn.position));
        REQUIRE_FALSE(match.game.level().world().is_clear(2.0f * up, spawn.position + 2.0f * up));
        REQUIRE(std::abs(spawn.position.x) + std::abs(spawn.position.z) < 85.0f);
        ++quarters[(spawn.position.x > 0.0f ? 1 : 0) + (spawn.position.z > 0.0f ? 2 : 0)];
    }
    CHECK(std::ranges::min(quarters) >= 10);
    CHECK(match.all<SpawnWarned>().empty());
}

TEST_CASE("the bot clears a wave in a grid of streets") {
    Match match(siege_of(small_grid(), 60, 6.0f));
    CHECK(happens_within<WaveCleared>(match, 50, true));
    CHECK(match.game.kills() >= 55);
}

TEST_CASE("those whom the player has outrun come again from nearby, with no death and no allocation") {
    Setup setup = siege_of(street_grid(6, 2), 60, 0.0f);
    setup.invulnerable = true;
    setup.start = {-190.0f, 0.0f, 0.0f};
    setup.tuning.director.surges = 1;
    setup.tuning.husk.slowest = setup.tuning.husk.fastest = 2.0f;
    Match match(setup);
    match.play("3");
    REQUIRE(match.game.horde().size() == 60);
    REQUIRE(match.game.level().navigation()->field.cells().size() > crowd::Flow::most_marched);
    while (match.game.player().position().x < 160.0f) {
        const std::size_t before = test::mallocs();
        match.game.tick({.move = {0.0f, 1.0f}, .yaw = yaw_of({1.0f, 0.0f, 0.0f})});
        const std::size_t after = test::mallocs();
        REQUIRE(after == before);
        REQUIRE(match.game.waves().left(match.game.horde()) == 60);
        match.add(match.game.ticks(), match.game.events());
    }
    match.play("3");
    // Down the player's own street they are still in sight, and are left to come on.
    CHECK(match.game.horde().count_touching(match.game.player().position(), 130.0f) >= 40);
    CHECK(match.game.horde().count_touching(match.game.player().position(), 215.0f) == 60);
    CHECK(match.all<EnemyKilled>().empty());
}

TEST_CASE("neither a high roof nor a closed courtyard is a safe place to idle") {
    for (const glm::vec3 refuge : {glm::vec3(7, eaves, 16), glm::vec3(16, 0, 16)}) {
        CAPTURE(refuge.y);
        Setup setup = siege_of(small_grid(), 30, 2.0f);
        setup.start = refuge;
        Match match(setup);
        CHECK(happens_within<PlayerHurt>(match, 50));
        CHECK(std::ranges::all_of(match.all<EnemySpawned>(), is_in_a_street, &EnemySpawned::position));
        CHECK(match.all<EnemyKilled>().empty());
    }
}

TEST_CASE("a wave ends without its giant where the streets are too narrow for it") {
    Setup setup = siege_of(small_grid(), 1, 0.0f);
    setup.start = {16.0f, 0.0f, 16.0f};
    setup.tuning.waves.giant_every = 1;
    setup.tuning.waves.straggler_seconds = 0.0f;
    Match match(setup);
    CHECK(happens_within<WaveCleared>(match, 10));
    CHECK(match.all<EnemySpawned>().size() == 1);
}

TEST_CASE("a giant that is left far behind rises again near the player") {
    auto avenue = std::make_shared<level::Stage>();
    avenue->solids.plain = Shapes().slope({-120, 0}, {120, 0}, 16.0f).triangles;
    Setup setup = siege_of(avenue, 1, 0.0f);
    setup.invulnerable = true;
    setup.start = {-100.0f, 0.0f, 0.0f};
    setup.tuning.waves.giant_every = 1;
    setup.tuning.waves.straggler_seconds = 0.0f;
    setup.tuning.waves.escort = 0;
    setup.tuning.waves.patience = 2.0f;
    setup.tuning.waves.left_behind = 60.0f;
    Match match(setup);
    match.play("6");
    REQUIRE(match.game.horde().giant() != nullptr);
    while (match.game.horde().giant() != nullptr && match.game.player().position().x < 115.0f)
        match.tick({.move = {0.0f, 1.0f}, .yaw = yaw_of({1.0f, 0.0f, 0.0f})});
    match.play("5");
    REQUIRE(match.game.horde().giant() != nullptr);
    CHECK(glm::distance(match.game.horde().giant()->stance().position, match.game.player().position()) <
          45.0f);
    CHECK(match.game.score() == 0);
}

TEST_CASE(
    "a player who sinks in deep water, or falls out of a town, is put back near where they left the ground") {
    for (const bool water : {true, false}) {
        CAPTURE(water);
        const auto stage = quay();
        if (!water) {
            stage->deep_water.clear();
            stage->solids.fence = Shapes().box({-60, -60, -60}, {60, 60, 60}).triangles;
        }
        Match match({.horde = 0, .stage = stage});
        float lowest = 0.0f;
        while (match.all<Respawned>().empty() && match.game.ticks() < 5 * ticks_per_second) {
            match.tick({.move = {0.0f, 1.0f}});
            lowest = std::min(lowest, match.game.player().position().y);
        }
        REQUIRE(match.all<Respawned>().size() == 1);
        CHECK((lowest > -3.1f) == water);
        const float from_the_middle = glm::length(match.game.player().position());
        CHECK(from_the_middle > 17.0f);
        CHECK(from_the_middle < 19.0f);
    }
}

TEST_CASE("the bot fights on a quay without drowning") {
    Match match({.horde = 150, .invulnerable = true, .stage = quay()});
    match.let_the_bot_play(40);
    CHECK(match.game.kills() > 150);
    CHECK(match.all<Respawned>().size() <= 1);
}

TEST_CASE("an enemy that is knocked off a quay is out, and one that is knocked inland is not") {
    crowd::Workers workers(1);
    const auto stage = quay();
    const level::Level level(stage, workers);
    const crowd::WalkField& field = level.navigation()->field;
    Horde horde(2, default_tuning(), 1);
    Events events;
    horde.adopt(field, {}, true);
    for (const float x : {19.7f, -19.7f}) {
        REQUIRE(horde.spawn(field, {x, 0, 0}, {}, true, events));
        horde.shove({x - 1.0f, 0, 0}, 2.0f, 6.0f);
    }
    Shore(stage->deep_water, {}).take_the_knocked(field, level.world(), horde, {}, events);
    REQUIRE(events.size() == 1);
    CHECK(std::get<EnemyKilled>(events[0]).position.x > 19.0f);
    CHECK(horde.size() == 1);
}
