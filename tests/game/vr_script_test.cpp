#include <doctest/doctest.h>

#include "core/error.hpp"
#include "game/input/script.hpp"

using namespace swathe;
using namespace swathe::game;

TEST_CASE("a script's poses glide evenly over their line and then stay, and a line of no time sets them") {
    const Script script("s", "0 head=1,1.5,0\n1 head=3,1.5,-1 GUN=0,1,0,40,0,0\n1 gun=0,2,0");
    CHECK(script.is_for_vr());
    CHECK((script.at(29).tracking->head.position == glm::vec3(2.0f, 1.5f, -0.5f)));
    CHECK((script.at(59).tracking->head.position == glm::vec3(3.0f, 1.5f, -1.0f)));
    CHECK((script.at(500).tracking->head.position == glm::vec3(3.0f, 1.5f, -1.0f)));
    CHECK(yaw_of(script.at(29).tracking->gun.pose.forward()) == doctest::Approx(20.0));
    CHECK(yaw_of(script.at(500).tracking->gun.pose.forward()) == doctest::Approx(40.0));
    CHECK(glm::distance(script.at(90).tracking->blade.pose.forward(), Tracking{}.blade.pose.forward()) <
          1e-3f);
}

TEST_CASE("a scripted swing goes the way that its angles say, even the long way round") {
    const Script script("s", "0 blade=0,1,0,-130,0,0\n1 blade=0,1,0,130,0,0");
    CHECK(script.at(29).tracking->blade.pose.forward().z == doctest::Approx(-1.0));
}

TEST_CASE("grips and losses last for their line, a lost hand stays where it was seen, and handedness stays") {
    const Script script("s", "1 blade_grip gun_lost gun=0,2,0 left_handed\n1 gun_grip blade_lost\n1");
    const Tracking first = *script.at(59).tracking, second = *script.at(60).tracking;
    CHECK((first.blade.gripping && first.blade.tracked && !first.gun.gripping && !first.gun.tracked));
    CHECK((!second.blade.gripping && !second.blade.tracked && second.gun.gripping && second.gun.tracked));
    CHECK(first.gun.pose.position.y == Tracking{}.gun.pose.position.y);
    CHECK(second.gun.pose.position.y == 2.0f);
    CHECK(first.blade.pose.position.x < 0.0f);
    CHECK(script.at(500).tracking->left_handed);
}

TEST_CASE("plain blade is a control, and a script has poses only if it or the run is for VR") {
    const Script plain("s", "1 blade pitch=-30");
    CHECK_FALSE(plain.is_for_vr());
    CHECK_FALSE(plain.at(0).tracking);
    CHECK(plain.at(0).held.has(Control::blade));
    CHECK(Script("s", "1 forward\n1 gun_grip").at(0).tracking);
    CHECK(pitch_of(Script("s", "1 pitch=-30", true).at(0).tracking->head.forward()) ==
          doctest::Approx(-30.0));
}

TEST_CASE("a wrong pose is named, with its line and a fix") {
    const auto refuses = [](std::string_view line, const char* message) {
        CHECK_THROWS_WITH_AS(Script("s.txt", line), doctest::Contains(message), InputError);
    };
    refuses("1 head=0,1,6,0", "s.txt:1: 'head=0,1,6,0' does not give a pose; write x,y,z or");
    for (const char* line :
         {"1 head", "1 gun=", "1 blade=0, 1, 0", "1 gun=0,1,0,", "1 gun=0;1;0", "1 gun=0,nan,0"})
        refuses(line, "decimal points and no spaces");
    refuses("1 head=0,160,0", "in metres");
    refuses("1 gun_grp", "did you mean 'gun_grip'?");
}
