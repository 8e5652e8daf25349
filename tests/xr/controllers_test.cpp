#include <doctest/doctest.h>

#include "support/near.hpp"
#include "xr/rig.hpp"

using namespace swathe;
using test::Rig;
using xr::Profile;

namespace {

// What each of those buttons does when it alone is pressed.
std::string meanings(const std::string& profile, std::initializer_list<std::string_view> buttons) {
    std::string steps = "profile " + profile, meant;
    for (const std::string_view button : buttons)
        steps.append("; +1 input ")
            .append(button)
            .append("/click 1; +1 input ")
            .append(button)
            .append("/click 0");
    Rig rig(steps);
    for (std::size_t i = 0; i < buttons.size(); ++i) {
        const xr::Buttons held = rig.play(2).readings->buttons;
        for (const auto& [pressed, name] : {std::pair{held.jump, "jump "},
                                            {held.dash, "dash "},
                                            {held.swap, "swap "},
                                            {held.reload, "reload "},
                                            {held.pause, "pause "}})
            meant += pressed ? name : "";
    }
    return meant;
}

std::array<xr::Controller, 2> controllers_after(const std::string& steps) {
    return Rig(steps).play(3).readings->controllers;
}

}  // namespace

TEST_CASE("each kind of controller has its buttons") {
    CHECK(meanings("touch", {"right/a", "right/b", "left/x", "left/y", "left/menu", "left/thumbstick",
                             "right/thumbstick"}) == "jump dash swap pause pause reload reload ");
    CHECK(meanings("index", {"right/a", "right/b", "left/a", "left/b", "left/thumbstick",
                             "right/thumbstick"}) == "jump dash swap pause reload reload ");
    CHECK(meanings("vive", {"right/trackpad", "left/trackpad", "right/menu", "left/menu"}) ==
          "jump dash swap pause ");
    CHECK(meanings("simple", {"right/menu", "left/menu"}) == "jump pause ");
}

TEST_CASE("each hand has its own stick, trigger and squeeze") {
    for (const std::string steps :
         {"profile touch; input left/thumbstick 0.5 -1; input right/squeeze/value 1",
          "profile index; input left/thumbstick 0.5 -1; input right/squeeze/force 1",
          "profile vive; input left/trackpad 0.5 -1; input right/squeeze/click 1"}) {
        const auto [left, right] = controllers_after(steps + "; input right/trigger/value 0.75");
        CHECK(left.stick == glm::vec2(0.5f, -1.0f));
        CHECK(left.trigger + left.squeeze == 0.0f);
        CHECK(right.stick == glm::vec2(0.0f));
        CHECK(right.trigger == 0.75f);
        CHECK(right.squeeze == 1.0f);
    }
    CHECK(controllers_after("profile simple; input left/select/click 1")[0].trigger == 1.0f);
}

TEST_CASE("a hand that only rests on an Index controller is not squeezing it, and a firm one is") {
    const auto [resting, firm] =
        controllers_after("profile index; input left/squeeze/value 1; input right/squeeze/force 0.3");
    CHECK(resting.squeeze == 0.0f);
    CHECK(firm.squeeze == test::Near{0.75f, 0.01f});
}

TEST_CASE("the controllers in hand are followed as they change, though the runtime refuses one kind") {
    Rig rig("refuse touch; profile index; 3 profile vive; 5 profile simple; 7 profile touch");
    rig.play();
    for (const Profile profile : {Profile::index, Profile::vive, Profile::simple, Profile::none}) {
        for (const xr::Controller& controller : std::array(rig.play(2).readings->controllers)) {
            CHECK(controller.profile == profile);
            CHECK(controller.grip.has_value() == (profile != Profile::none));
        }
    }
}

TEST_CASE("a pulse reaches one hand, within bounds, and only while the game has the focus") {
    Rig rig("3 unfocus");
    CHECK(rig.play(3).readings->controllers[0].profile == Profile::touch);
    rig.headset->vibrate(0, 0.5f, 0.25f);
    rig.headset->vibrate(1, 7.0f, 0.125f);
    rig.headset->poll();
    rig.headset->vibrate(1, 1.0f, 1.0f);
    CHECK(rig.logged("haptic") == "haptic left 0.5 0.25, haptic right 1 0.125");
}
