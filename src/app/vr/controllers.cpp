#include "app/vr/controllers.hpp"

#include <utility>

#include "app/vr/body.hpp"
#include "game/vr/head.hpp"
#include "game/weapons/arsenal.hpp"
#include "platform/sticks.hpp"

namespace swathe::app {

using game::Control;

glm::vec2 Controllers::walk(const xr::Readings& readings) const {
    // With no stick, the blade's trigger walks.
    const xr::Controller& main = readings.controllers[index_of(settings_.main_hand)];
    if (main.profile == xr::Profile::simple) return {0.0f, main.trigger};
    const xr::Controller& mover = readings.controllers[index_of(settings_.move_stick)];
    const glm::vec2 tilt = platform::past_dead_zone(mover.stick, stick_dead_zone);
    if (settings_.steering == view::Headgear::Steering::head || !mover.aim || !readings.head) return tilt;
    const float aside = game::heading_of(*mover.aim) - game::heading_of(*readings.head);
    const glm::vec3 way = look_rotation(aside) * glm::vec3(tilt.x, 0.0f, -tilt.y);
    return {way.x, -way.z};
}

void Controllers::read(const xr::Readings& readings, bool playing) {
    constexpr float sprinting = 0.9f;
    const xr::Controller& main = readings.controllers[index_of(settings_.main_hand)];
    const xr::Controller& other = readings.controllers[1 - index_of(settings_.main_hand)];
    move_ = walk(readings);
    const xr::Controller& turner = readings.controllers[1 - index_of(settings_.move_stick)];
    turn_stick_ = turner.stick;
    xr::Buttons buttons = readings.buttons;
    // A wand's pad is a stick when it is clicked at its rim, and a button in its middle.
    if (turner.profile == xr::Profile::vive) {
        constexpr float rim = 0.55f;
        bool& click = settings_.move_stick == view::Side::left ? buttons.jump : buttons.dash;
        if (!click || !pad_clicked_) at_the_rim_ = click && glm::length(turn_stick_) > rim;
        pad_clicked_ = click;
        turn_stick_ = at_the_rim_ ? glm::vec2(normalize_or({turn_stick_, 0.0f}, {})) : glm::vec2(0.0f);
        click = click && !at_the_rim_;
    }
    turning_.rest();

    const game::Controls before = down_;
    down_.set(Control::fire, is_pulled(other.trigger, before.has(Control::fire)));
    down_.set(Control::alt, is_pulled(other.squeeze, before.has(Control::alt)));
    down_.set(Control::blade,
              main.profile != xr::Profile::simple && is_pulled(main.trigger, before.has(Control::blade)));
    down_.set(Control::crouch, -turn_stick_.y > (before.has(Control::crouch) ? come_back : pushed_over));
    down_.set(Control::sprint, glm::length(move_) > sprinting);
    down_.set(Control::jump, buttons.jump);
    down_.set(Control::dash, buttons.dash);
    down_.set(Control::reload, buttons.reload);

    stale_ = playing ? stale_.without(stale_.without(down_)) : down_;
    stale_.set(Control::sprint, false);
    tapped_ = playing ? tapped_.with(down_.without(before)) : game::Controls();
    const bool swapped = buttons.swap && !swap_down_;
    swap_down_ = buttons.swap;
    swap_wanted_ = playing && (swap_wanted_ || swapped);
}

game::Command Controllers::take_command(game::WeaponKind gun) {
    game::Command command{
        .move = move_, .yaw = turning_.yaw(), .held = down_.without(stale_).with(std::exchange(tapped_, {}))};
    if (std::exchange(swap_wanted_, false))
        command.held.set(
            control_of(gun == game::WeaponKind::rifle ? game::WeaponKind::raygun : game::WeaponKind::rifle));
    return command;
}

}  // namespace swathe::app
