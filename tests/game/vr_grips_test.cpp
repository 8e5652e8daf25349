#include "core/random.hpp"
#include "forge/giant/frame.hpp"
#include "game/duel.hpp"
#include "game/wearer.hpp"
#include "support/property.hpp"

namespace swathe::test {
namespace {

using movement::Mode;

// Its face is 0.6 m ahead.
Shapes cliff(float height, float depth = 5.0f) {
    return Shapes().box({-3.0f, 0.0f, -0.6f - depth}, {3.0f, height, -0.6f});
}

// The blade hand holds, and has pulled the feet a metre up.
constexpr std::string_view one_pull =
    "0.2 blade=0.2,2,-0.5\n0.1 blade_grip\n0.5 blade_grip blade=0.2,1,-0.5\n0.3 blade_grip";
// Each hand in turn takes hold overhead while the other still holds, and pulls 0.8 m.
constexpr std::string_view hand_over_hand =
    "0.05 blade_grip gun_grip\n0.3 blade_grip blade=0.2,1.1,-0.5 gun=-0.2,1.9,-0.5\n"
    "0.05 blade_grip gun_grip\n0.3 gun_grip gun=-0.2,1.1,-0.5 blade=0.2,1.9,-0.5";

TEST_CASE("a fist that closes on a climbable face holds it, and pulling down lifts the body") {
    Wearer wearer(yard(), cliff(9.0f));
    wearer.play(one_pull);
    CHECK(wearer.feet().y == Near{1.0f, 0.002f});
    CHECK(wearer.mode() == Mode::climb);
    CHECK((wearer.player.holds_on(true) && !wearer.player.holds_on(false)));
    wearer.play("0.5 blade_grip blade=-0.3,1,-0.5\n0.3 blade_grip");
    CHECK(wearer.feet().x == Near{0.5f, 0.002f});
    wearer.play("1");
    CHECK(glm::distance(wearer.feet(), {0.5f, 0.0f, 0.0f}) < 0.01f);
    const auto changes = wearer.all<game::HoldChanged>();
    REQUIRE(changes.size() == 2);
    CHECK((changes[0].holding && changes[0].blade_hand && !changes[1].holding));
    CHECK(glm::distance(changes[1].position, {0.2f, 2.0f, -0.6f}) < 0.002f);
}

TEST_CASE("a fist holds nothing on a plain wall, out of reach, or long after it closed") {
    Wearer plain(yard().box({-3.0f, 0.0f, -5.0f}, {3.0f, 9.0f, -0.6f}));
    plain.play(one_pull);
    CHECK(plain.entries.empty());
    Wearer wearer(yard(), cliff(9.0f));
    wearer.play("0.1 gun=0,1.5,-0.3\n0.5 gun_grip\n0.5 gun_grip gun=0,1.5,-0.6");
    CHECK(wearer.entries.empty());
    wearer.play("0.1 gun=0,1.5,-1\n0.1 gun_grip");  // deep in the wall
    CHECK(wearer.player.holds_on(false));
    wearer.play("0.1");
    CHECK(wearer.mode() == Mode::ground);
    CHECK(wearer.all<game::Landed>().empty());
}

TEST_CASE("hand over hand climbs a cliff and mantles its top, or vaults a thin one, with no darkness") {
    for (const float depth : {5.0f, 0.02f}) {
        Wearer wearer(yard(), cliff(5.0f, depth));
        wearer.play("0.1 blade=0.2,1.9,-0.5 gun=-0.2,1.1,-0.5\n0.05 gun_grip");
        wearer.play(hand_over_hand);
        CHECK(wearer.feet().y == Near{1.6f, 0.005f});
        wearer.play(hand_over_hand);
        wearer.play(hand_over_hand);
        wearer.play("1.5");
        CHECK(wearer.used(Mode::mantle));
        CHECK(wearer.feet().z < -0.7f);
        CHECK(wearer.feet().y == Near{depth > 1.0f ? 5.0f : 0.0f, 0.01f});
        CHECK(wearer.darkest == 0.0f);
    }
}

TEST_CASE("letting go in mid-pull flings the body on, no faster than the tuning allows") {
    for (const auto& [seconds, speed] : {std::pair("0.25", 4.0f), std::pair("0.0667", 7.0f)}) {
        Wearer wearer(yard(), cliff(20.0f));
        wearer.play("0.2 blade=0.2,2,-0.5\n0.1 blade_grip\n" + std::string(seconds) +
                    " blade_grip blade=0.2,1,-0.5\n0.0167");
        CHECK(wearer.mode() == Mode::air);
        CHECK(wearer.player.motion().velocity.y == Near{speed - 19.6f * tick_seconds, 0.05f});
    }
}

TEST_CASE("a jump lets go, and the same fist does not take hold again until it has opened") {
    Wearer wearer(yard(), cliff(9.0f));
    wearer.play(one_pull);
    wearer.play("0.1 blade_grip jump");
    CHECK(wearer.all<game::Jumped>().size() == 1);
    wearer.play("1.5 blade_grip forward");
    CHECK(wearer.all<game::HoldChanged>().size() == 2);
}

TEST_CASE("a holding hand that is lost, found elsewhere, turned or recentred leaves the body hanging still") {
    Wearer wearer(yard(), cliff(9.0f));
    wearer.play(one_pull);
    const glm::vec3 feet = wearer.feet();
    for (const char* lines :
         {"1 blade_lost blade=0.3,1.3,-0.5\n0.2 blade_grip", "3 blade_lost blade_grip",
          "0.2 blade_grip yaw=30", "0 head=0.25,1.6,0 blade=0.55,1.3,-0.5\n0.2 blade_grip"}) {
        wearer.play(lines);
        CHECK(wearer.player.holds_on(true));
        CHECK(glm::distance(wearer.feet(), feet) < 0.001f);
    }
    wearer.play("3 blade_lost");
    CHECK(glm::distance(wearer.feet(), horizontal(feet)) < 0.01f);
}

TEST_CASE("a hold on the giant's shin goes with it as it walks, even at arm's length") {
    game::Setup setup = placid_giant();
    setup.vr = true;
    Duel duel(setup);
    const game::Player& player = duel.game.player();
    const auto plate = [&] { return duel.giant().hulls().place(forge::kin::shin, {2.9f, 2.2f, -1.2f}); };
    const auto running_to = [&](glm::vec3 point) {
        return game::Command{
            .move = {0.0f, 1.0f}, .yaw = yaw_of(point - duel.feet()), .tracking = game::Tracking{}};
    };
    for (const glm::vec3 corner : {glm::vec3(10.0f, 0.0f, 1.0f), glm::vec3(2.9f, 0.0f, -5.2f)}) {
        const auto spot = [&] { return duel.giant().stance().place(corner); };
        REQUIRE(duel.act_until(
            8, [&] { return running_to(spot()); },
            [&] { return glm::distance(duel.feet(), spot()) < 1.0f; }));
    }
    REQUIRE(duel.act_until(3, [&] { return running_to(plate()); }, [&] { return duel.height() > 0.5f; }));

    game::Command hanging{.yaw = yaw_of(-player.motion().wall.normal), .tracking = game::Tracking{}};
    game::Hand& hand = hanging.tracking->blade;
    hand.pose.position = {0.0f, 1.3f, -0.6f};
    hand.gripping = true;
    duel.tick(hanging);
    REQUIRE(player.holds_on(true));
    const auto fist_on_the_shin = [&] {
        return duel.giant().hulls().unplace(forge::kin::shin, player.room().apply(hand.pose.position));
    };
    const glm::vec3 began = duel.feet(), taken = fist_on_the_shin();
    float furthest = 0.0f;
    for (int tick = 0; tick < 180; ++tick) {
        if (tick < 30) hand.pose.position += glm::vec3(0.0f, -0.005f, -0.012f);
        duel.tick(hanging);
        REQUIRE(player.holds_on(true));
        REQUIRE(glm::distance(fist_on_the_shin(), taken) < 0.05f);
        furthest = std::max(furthest, glm::distance(duel.feet(), began));
    }
    CHECK(furthest > 1.0f);
}

TEST_CASE("a hold on a moving block rises with it") {
    const Shapes block = Shapes().box({-3.0f, -20.0f, -5.0f}, {3.0f, 0.0f, -0.6f});
    Wearer wearer(yard());
    wearer.world = physics::World({yard().triangles}, physics::LiftGrid(1, 20.0f));
    physics::Lift& lift = wearer.world.lifts().at(0, 0, 0);
    lift = {block.triangles, 5.0f, 0.0f, movement::SurfaceKind::climbable};
    wearer.play(one_pull);
    lift.speed = 6.0f;
    for (int tick = 0; tick < 30; ++tick) {
        lift.height += lift.speed * tick_seconds;
        wearer.play("0.01667 blade_grip");
    }
    CHECK(wearer.feet().y == Near{4.0f, 0.005f});
}

// Wanders with head and hands, now and then by a bound, and grabs at everything.
void fidget(game::Command& command, std::array<glm::vec3, 3>& paces, Random& random) {
    game::Tracking& tracking = *command.tracking;
    for (glm::vec3& pace : paces) {
        if (random.chance(0.06f)) pace = random.in_ball() * (random.chance(0.2f) ? 0.25f : 0.06f);
    }
    glm::vec3& head = tracking.head.position;
    const glm::vec3 stride = random.chance(0.005f) ? 2.0f * random.in_ball() : paces[0];
    head = glm::clamp(head + stride, {-9.0f, 0.4f, -9.0f}, {9.0f, 2.2f, 9.0f});
    for (const auto& [hand, pace] :
         {std::pair(&tracking.blade, paces[1]), std::pair(&tracking.gun, paces[2])}) {
        hand->pose.position = move_toward(head, hand->pose.position + pace, 0.9f);
        hand->gripping = hand->gripping != random.chance(0.06f);
        hand->tracked = random.chance(hand->tracked ? 0.99f : 0.1f);
    }
    if (random.chance(0.02f)) command.yaw = random.between(-180.0f, 180.0f);
    if (random.chance(0.02f))
        command.move = random.chance(0.4f) ? glm::vec2(random.in_ball()) : glm::vec2(0.0f);
    if (random.chance(0.01f)) command.held.set(game::Control::crouch, random.chance(0.3f));
    command.held.set(game::Control::jump, random.chance(0.01f));
    command.held.set(game::Control::dash, random.chance(0.003f));
}

TEST_CASE("no walking, leaning and gripping gets the body inside or through anything, or far from the head") {
    int ticks_hanging = 0;
    check_property(30, [&] {
        Random random(any_seed(), "fidgeting");
        const Bounds cell{{-4.0f, 0.0f, -4.0f}, {4.0f, 6.0f, 4.0f}};
        std::vector<Bounds> boxes;
        Shapes plain, climbable = Shapes().box(cell.min, cell.max);
        for (int i = 0; i < 8; ++i) {
            const glm::vec3 middle =
                look_direction(random.between(0.0f, 360.0f)) * random.between(2.4f, 4.0f) +
                up * random.between(0.0f, 2.5f);
            const glm::vec3 half = 1.3f * glm::abs(random.in_ball()) + 0.01f;
            boxes.push_back({middle - half, middle + half});
            (i % 2 == 0 ? plain : climbable).box(middle - half, middle + half);
        }
        Wearer wearer(plain, climbable);
        game::Command command{.tracking = game::Tracking{}};
        std::array<glm::vec3, 3> paces{};
        for (int tick = 0; tick < 600; ++tick) {
            fidget(command, paces, random);
            wearer.tick(command);
            const Capsule body = wearer.player.capsule();
            RC_ASSERT(cell.contains(body.a));
            RC_ASSERT(std::ranges::none_of(boxes, [&](const Bounds& box) { return box.contains(body.a); }));
            wearer.world.for_each_surface(
                Bounds{body.a, body.b}.grown(body.radius), [&](const movement::Surface& face) {
                    RC_ASSERT(movement::nearest_contact(body, face.triangle).gap > -0.01f);
                });
            RC_ASSERT(glm::length(horizontal(wearer.head() - wearer.feet())) < 0.801f);
            RC_ASSERT(cell.contains(wearer.head()) || wearer.blindness() == 1.0f);
            ticks_hanging += wearer.player.motion().hanging ? 1 : 0;
        }
    });
    CHECK(ticks_hanging > 1000);
}

}  // namespace
}  // namespace swathe::test
