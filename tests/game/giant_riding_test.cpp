#include "duel.hpp"
#include "forge/giant/frame.hpp"
#include "support/property.hpp"

namespace swathe::test {
namespace {

game::Command flailing(Random& random) {
    game::Command command{.move = {random.between(-1.0f, 1.0f), random.between(-0.5f, 1.0f)},
                          .yaw = random.between(-180.0f, 180.0f)};
    for (const game::Control control : {game::Control::jump, game::Control::dash, game::Control::crouch})
        command.held.set(control, random.chance(0.25f));
    return command;
}

TEST_CASE(
    "holding forward on the yellow plates climbs a walking giant's leg to its hip, and its arm to its "
    "shoulder") {
    struct Way {
        int joint;
        glm::vec3 hold, outward;
        float top;
    };
    for (const Way& way : {Way{forge::kin::shin, {2.9f, 2.2f, -1.2f}, {0, 0, -1}, 6.8f},
                           Way{forge::kin::forearm, {6.85f, 4.7f, 0.85f}, {1, 0, 0}, 11.0f}}) {
        CAPTURE(way.joint);
        Duel duel(placid_giant());
        const auto outward = [&] { return duel.giant().stance().turn(way.outward); };
        const auto hold = [&] { return duel.giant().hulls().place(way.joint, way.hold); };
        const auto running_to = [&](glm::vec3 point) {
            game::Command command = duel.looking_at(point);
            command.move.y = 1.0f;
            return command;
        };
        for (const glm::vec3 corner : {glm::vec3(10, 0, 1), 4.0f * way.outward + horizontal(way.hold)}) {
            const auto spot = [&] { return duel.giant().stance().place(corner); };
            REQUIRE(duel.act_until(
                8, [&] { return running_to(spot()); },
                [&] { return glm::distance(duel.feet(), spot()) < 1.0f; }));
        }
        const auto climbing = [&] { return duel.game.player().motion().mode == movement::Mode::climb; };
        REQUIRE(duel.act_until(
            3,
            [&] {
                game::Command command = running_to(hold());
                command.held.set(game::Control::jump, way.hold.y > 3.0f && duel.game.ticks() % 20 == 0);
                return command;
            },
            climbing));
        CHECK(duel.act_until(
            5, [&] { return running_to(duel.feet() - outward()); },
            [&] {
                return duel.height() > way.top && duel.game.player().motion().mode == movement::Mode::ground;
            }));
    }
}

TEST_CASE(
    "a quick player is on the giant's shoulders in seconds, and standing still is carried on the spot") {
    Duel duel(placid_giant());
    REQUIRE(duel.fight_until(8, [&] { return duel.on_the_shoulders(); }));
    duel.play("0.5");
    const auto spot = [&] { return duel.giant().hulls().unplace(forge::kin::chest, duel.feet()); };
    const glm::vec3 began = duel.feet();
    const glm::vec3 spot_before = spot();
    duel.play("6");
    CHECK(glm::distance(duel.feet(), began) > 5.0f);
    CHECK(glm::distance(spot(), spot_before) < 0.15f);
    duel.play("0.1 jump\n1.4");
    CHECK(duel.on_the_shoulders());
}

TEST_CASE("the giant's shake is signalled, and throws a rider who stands but not one who crouches") {
    for (const bool crouches : {false, true}) {
        Duel duel;
        REQUIRE(duel.fight_until(8, [&] { return duel.on_the_shoulders(); }));
        const auto riding = [&] {
            game::Command command =
                duel.looking_at(duel.giant().hulls().place(forge::kin::chest, {0.0f, 11.7f, 2.0f}));
            command.held.set(game::Control::crouch, crouches);
            return command;
        };
        REQUIRE(duel.act_until(8, riding, [&] { return duel.giant().act() == Act::shake; }));
        CHECK(duel.all<game::EnemyWoundUp>().back().seconds > 1.0f);
        duel.act_until(4, riding, [&] { return duel.giant().act() != Act::shake; });
        CHECK(duel.on_the_shoulders() == crouches);
    }
}

TEST_CASE(
    "whatever a player does on and under the giant, they are never inside it, under the floor or flung") {
    int ticks_aboard = 0;
    check_property(3, [&] {
        Random random(any_seed(), "flailing");
        Duel duel;
        game::Command whim;
        int mood = 0;
        for (int tick = 0; tick < 40 * ticks_per_second && duel.game.horde().giant() != nullptr; ++tick) {
            if (tick % 12 == 0) whim = flailing(random);
            if (tick % 75 == 0) mood = static_cast<int>(random.below(5));
            game::Command command = mood < 3 ? duel.tactics.decide(duel.game).value() : whim;
            if (mood == 4) {
                command = duel.looking_at(duel.giant().stance().place({3.0f * whim.move.x, 0.0f, 2.0f}));
                command.move.y = 1.0f;
            }
            const glm::vec3 before = duel.feet();
            duel.game.tick(command);
            if (duel.game.horde().giant() == nullptr) break;
            RC_ASSERT(duel.feet().y > -0.02f);
            RC_ASSERT(glm::distance(duel.feet(), before) < 3.0f);
            RC_ASSERT(!duel.giant().hulls().overlaps(duel.game.player().capsule(), 0.05f));
            ticks_aboard += duel.giant().rider().touching() ? 1 : 0;
        }
    });
    CHECK(ticks_aboard > 10 * ticks_per_second);
}

}  // namespace
}  // namespace swathe::test
