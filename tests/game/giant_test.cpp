#include "duel.hpp"
#include "level/stage.hpp"
#include "support/mallocs.hpp"

namespace swathe::test {
namespace {

using game::Control;
using game::EnemyKind;
using mesh::Limb;

game::Setup mortal(game::Setup setup) {
    setup.invulnerable = false;
    return setup;
}

// A floor 60 m across, and those blocks on it.
game::Setup giant_among(const std::vector<Bounds>& blocks, glm::vec3 start) {
    level::Stage stage{.name = "yard", .spawn = start};
    level::add_solid({.min = {-30, -1, -30}, .max = {30, 0, 30}}, stage.solids);
    for (const Bounds& block : blocks) level::add_solid({.min = block.min, .max = block.max}, stage.solids);
    game::Setup setup = giant_first();
    setup.stage = std::make_shared<const level::Stage>(std::move(stage));
    return setup;
}

TEST_CASE("the giant rises in view, well away from the player, in an arena that has lain down for it") {
    const Duel duel;
    const glm::vec3 place = duel.giant().stance().position;
    CHECK(std::abs(glm::distance(place, duel.feet()) - duel.game.setup().tuning.giant.distance) < 4.0f);
    CHECK(glm::dot(glm::normalize(place - duel.feet()), look_direction(duel.game.player().yaw())) > 0.9f);
    const level::Layout& layout = duel.game.level().blocks()->layout();
    layout.for_each_place([&](level::Place at) { CHECK(layout[at].height <= 1); });
    CHECK(duel.all<game::WaveCleared>().empty());
}

TEST_CASE("the bot fells the giant by climbing it, a limb at a time, and that clears the wave") {
    Duel duel(mortal(giant_first(2, 40)));
    const std::int64_t began = duel.game.ticks();
    float highest = 0.0f;
    REQUIRE(duel.act_until(
        120, [&] { return duel.bot.decide(duel.game); },
        [&] {
            highest = std::max(highest, duel.feet().y);
            return !duel.all<game::WaveCleared>().empty();
        }));
    CHECK(duel.game.player().alive());
    CHECK(highest > 11.0f);
    CHECK(duel.game.ticks() - began > 35 * ticks_per_second);
    CHECK(duel.game.score() >= duel.game.setup().tuning.giant.points);

    const auto wounds = duel.all<game::GiantWounded>();
    CHECK(std::ranges::count(wounds, true, &game::GiantWounded::severed) == 4);
    CHECK(std::ranges::is_sorted(wounds, std::greater{}, &game::GiantWounded::left));
    CHECK(wounds.back().left == 0.0f);
    std::vector<bool> fatal;
    for (const auto& slice : duel.all<game::EnemySliced>()) {
        if (slice.stance.kind == EnemyKind::giant) fatal.push_back(slice.fatal);
    }
    CHECK(fatal == std::vector{false, false, false, true});
}

TEST_CASE("guns alone cannot wound the giant, but on a glowing joint they bring it down on its fists") {
    for (const Control gun : {Control::rifle, Control::raygun}) {
        Duel duel;
        const auto shooting = [&](glm::vec3 point) {
            game::Command command = duel.looking_at(point);
            command.held.set(gun);
            command.held.set(Control::fire);
            return command;
        };
        const auto dazed = [&] { return duel.giant().act() == Act::daze; };
        CHECK_FALSE(
            duel.act_until(1, [&] { return shooting(duel.giant().stance().place({0, 6, 1})); }, dazed));
        CHECK(!duel.all<game::ArmourRang>().empty());
        const auto at_a_joint = [&] { return shooting(*duel.giant().joint(Limb::left_arm) + up); };
        CHECK(duel.act_until(8, at_a_joint, dazed));
        duel.act_until(8, at_a_joint, [] { return false; });
        CHECK(duel.giant().left() == 1.0f);
    }
}

TEST_CASE("the blade rings off the giant from the floor, and from a double jump") {
    Duel duel;
    duel.act_until(
        25,
        [&] {
            game::Command command = duel.looking_at(*duel.giant().joint(Limb::left_leg));
            const std::int64_t beat = duel.game.ticks() % 120;
            const bool near =
                glm::length(horizontal(*duel.giant().joint(Limb::left_leg) - duel.feet())) < 3.0f;
            command.move.y = near ? 0.0f : 1.0f;
            command.held.set(Control::blade);
            command.held.set(Control::fire);
            command.held.set(Control::jump, near && (beat == 0 || beat == 30));
            return command;
        },
        [&] { return duel.giant().rider().aboard(); });
    CHECK(!duel.all<game::ArmourRang>().empty());
    CHECK(duel.giant().left() == 1.0f);
}

TEST_CASE("the giant's smash lands where and when its ring said, and a jump clears it") {
    for (const bool jumps : {false, true}) {
        Duel duel(mortal(giant_first()));
        REQUIRE(duel.wait_until(9, [&] { return duel.giant().act() == Act::smash; }));
        const auto ring = duel.all<game::EnemyWoundUp>().back();
        duel.act_until(
            3,
            [&] {
                game::Command command;
                command.held.set(Control::jump, jumps && duel.giant().threat()->seconds < 0.4f);
                return command;
            },
            [&] { return !duel.all<game::EnemyStruck>().empty(); });
        const auto pound = duel.all<game::GroundPounded>().back();
        CHECK(pound.position == ring.position);
        CHECK(pound.radius == ring.radius);
        CHECK(std::abs(static_cast<float>(pound.tick - ring.tick) * tick_seconds - ring.seconds) < 0.05f);
        CHECK(duel.all<game::PlayerHurt>().empty() == jumps);
    }
}

TEST_CASE("the giant crushes its own escort underfoot, for no score") {
    Duel duel(giant_first(1, 40));
    CHECK(duel.wait_until(20, [&] {
        return std::ranges::count(duel.all<game::EnemyKilled>(), game::Cause::slam,
                                  &game::EnemyKilled::cause) > 0;
    }));
    CHECK(duel.game.kills() == 0);
}

TEST_CASE("the giant roars a player off a tower that is taller than itself, and does not walk into it") {
    Duel duel(giant_among({{{-2, 0, 10}, {2, 20, 14}}}, {0, 0, 20}));
    CHECK_FALSE(duel.wait_until(
        15, [&] { return glm::distance(duel.giant().stance().position, glm::vec3(0, 0, 12)) < 5.5f; }));
    CHECK(duel.all<game::GiantStepped>().size() > 3);

    Duel perched(mortal(giant_among({{{-4, 0, 8}, {4, 20, 16}}}, {0, 20, 12})));
    CHECK(perched.wait_until(15, [&] { return !perched.all<game::PlayerHurt>().empty(); }));
    CHECK(perched.giant().act() == Act::roar);
}

TEST_CASE("under a roof too low for the giant, the wave ends without it") {
    Match match(giant_among({{{-30, 6, -30}, {30, 7, 30}}}, {0, 0, 0}));
    match.play("6");
    CHECK(!match.all<game::WaveCleared>().empty());
    CHECK(std::ranges::count(match.all<game::EnemySpawned>(), EnemyKind::giant, &game::EnemySpawned::kind) ==
          0);
}

TEST_CASE("a fight with the giant is the same on any number of threads, and allocates nothing") {
    Duel one(giant_first(3, 20), 1);
    Duel two(giant_first(3, 20), 2);
    std::size_t allocations = 0;
    for (int tick = 0; tick < 15 * ticks_per_second; ++tick) {
        const game::Command command = one.tactics.decide(one.game).value();
        const std::size_t before = mallocs();
        one.game.tick(command);
        allocations += mallocs() - before;
    }
    CHECK(allocations == 0);
    CHECK(one.giant().lost_limbs() != 0);
    two.fight_until(15, [] { return false; });
    CHECK(one.game.state_hash() == two.game.state_hash());
}

}  // namespace
}  // namespace swathe::test
