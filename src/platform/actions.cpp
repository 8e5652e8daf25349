#include "platform/actions.hpp"

#include <utility>

#include "core/time.hpp"
#include "game/weapons/arsenal.hpp"
#include "platform/button_codes.hpp"

namespace swathe::platform {

using game::Control;
using game::WeaponKind;
using view::Action;

Actions::Actions(const view::Preferences& preferences) : preferences_(preferences) {}

std::optional<Action> Actions::action_of(view::Button button) const {
    const auto& rows = preferences_.bindings.rows;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (std::ranges::count(rows[row], button) > 0) return static_cast<Action>(row);
    }
    // Until they are bound to something else, these do what every thumb expects.
    if (button == pad_button(SDL_CONTROLLER_BUTTON_A)) return Action::jump;
    if (button == pad_button(SDL_CONTROLLER_BUTTON_B)) return Action::crouch;
    return std::nullopt;
}

bool Actions::toggles(Action action, view::Button button) const {
    const view::Handling& handling = preferences_.handling;
    const view::Latch sprint = button.device == Device::pad ? preferences_.pad.sprint : handling.sprint;
    return (action == Action::sprint && sprint == view::Latch::toggle) ||
           (action == Action::crouch && handling.crouch == view::Latch::toggle) ||
           (action == Action::alt && handling.aim == view::Latch::toggle);
}

bool Actions::is_on(Action action) const {
    const bool carries_on = action <= Action::right || action == Action::sprint;
    return toggled_.has(action) || std::ranges::any_of(held_, [&](const Held& held) {
               return (carries_on || !held.by_a_menu) && action_of(held.button) == action &&
                      !toggles(action, held.button);
           });
}

bool Actions::focusing() const {
    return weapon_ == WeaponKind::blade && is_on(Action::alt);
}

void Actions::press(view::Button button, bool playing) {
    release(button);
    if (const std::optional<Action> action = action_of(button); action && playing) {
        if (!is_on(*action)) tapped_.set(*action);
        // A thumb clicks the stick that it is pushing by accident, so on a pad a click never ends a sprint.
        const bool only_starts = *action == Action::sprint && button.device == Device::pad;
        toggled_.set(*action, toggles(*action, button) && (only_starts || !toggled_.has(*action)));
        if (*action == Action::sprint) toggled_.set(Action::crouch, false);
        choose_weapon(*action);
    }
    held_.push_back({button, !playing});
}

void Actions::release(view::Button button) {
    std::erase_if(held_, [button](const Held& held) { return held.button == button; });
}

void Actions::release_all(Device device) {
    std::erase_if(held_, [device](const Held& held) { return held.button.device == device; });
}

void Actions::forget_taps() {
    tapped_.reset();
}

void Actions::start_run() {
    for (Held& held : held_) held.by_a_menu = true;
    tapped_ = toggled_ = reported_ = {};
    weapon_ = reported_weapon_ = last_gun_ = WeaponKind::rifle;
}

void Actions::choose_weapon(Action action) {
    const WeaponKind before = weapon_;
    const auto after = [before](std::size_t steps) {
        return static_cast<WeaponKind>((static_cast<std::size_t>(before) + steps) % game::weapon_kinds);
    };
    switch (action) {
        case Action::rifle: weapon_ = WeaponKind::rifle; break;
        case Action::raygun: weapon_ = WeaponKind::raygun; break;
        case Action::blade: weapon_ = WeaponKind::blade; break;
        case Action::swap: weapon_ = before == WeaponKind::blade ? last_gun_ : WeaponKind::blade; break;
        case Action::next_weapon: weapon_ = after(1); break;
        case Action::previous_weapon: weapon_ = after(game::weapon_kinds - 1); break;
        default: break;
    }
    if (weapon_ != WeaponKind::blade) last_gun_ = weapon_;
    if (weapon_ != before) toggled_.set(Action::alt, false);
}

// A button let go and pressed again since the last tick is reported up now and down next, as two presses.
bool Actions::take_press(Action action) {
    const bool again = tapped_.has(action) && reported_.has(action);
    reported_.set(action, !again && (tapped_.has(action) || is_on(action)));
    tapped_.set(action, again);
    return reported_.has(action);
}

// It outlasts the moment between two keys, and one that is toggled at rest waits for the first step.
void Actions::end_sprint_at_rest(glm::vec2 move) {
    constexpr int patience = ticks_per_second / 5;
    ticks_at_rest_ = move == glm::vec2(0.0f) ? std::min(ticks_at_rest_ + 1, patience + 1) : 0;
    if (ticks_at_rest_ == patience) toggled_.set(Action::sprint, false);
}

game::Command Actions::take_command(glm::vec2 stick) {
    constexpr std::array<std::pair<Action, Control>, 7> controls{{{Action::jump, Control::jump},
                                                                  {Action::sprint, Control::sprint},
                                                                  {Action::crouch, Control::crouch},
                                                                  {Action::dash, Control::dash},
                                                                  {Action::fire, Control::fire},
                                                                  {Action::alt, Control::alt},
                                                                  {Action::reload, Control::reload}}};
    const auto push = [this](Action direction) {
        const bool on = tapped_.has(direction) || is_on(direction);
        tapped_.set(direction, false);
        return on ? 1.0f : 0.0f;
    };
    const glm::vec2 keys{push(Action::right) - push(Action::left),
                         push(Action::forward) - push(Action::back)};
    game::Command command{.move = glm::clamp(keys + stick, -1.0f, 1.0f)};
    end_sprint_at_rest(command.move);
    for (const auto& [action, control] : controls) command.held.set(control, take_press(action));
    if (std::exchange(reported_weapon_, weapon_) != weapon_) command.held.set(game::control_of(weapon_));
    return command;
}

void Actions::follow(std::span<const game::Event> events) {
    for (const game::Event& event : events) {
        const auto* move = std::get_if<game::MoveChanged>(&event);
        if (std::holds_alternative<game::Jumped>(event) || std::holds_alternative<game::Launched>(event) ||
            std::holds_alternative<game::Slammed>(event) ||
            (move != nullptr && move->to == movement::Mode::dash))
            toggled_.set(Action::crouch, false);
        // Or the charge would begin by surprise, at the next pickup.
        if (std::holds_alternative<game::RanDry>(event) && weapon_ == WeaponKind::raygun)
            toggled_.set(Action::alt, false);
        if (std::holds_alternative<game::Respawned>(event)) end_toggles();
    }
}

}  // namespace swathe::platform
