#pragma once

#include <bitset>
#include <span>
#include <vector>

#include "game/command.hpp"
#include "game/events.hpp"
#include "view/preferences.hpp"

namespace swathe::platform {

// Turns buttons into the controls of a command, by the player's bindings and their choice of hold or toggle.
class Actions {
public:
    explicit Actions(const view::Preferences& preferences);

    // A press that a menu took does nothing in play, unless it is a direction or sprint and is still held.
    void press(view::Button button, bool playing);
    void release(view::Button button);
    void release_all(view::Button::Device device);
    // Of presses that no command has carried yet.
    void forget_taps();
    void end_toggles() { toggled_.reset(); }
    // With the first weapon in hand.
    void start_run();

    [[nodiscard]] std::optional<view::Action> action_of(view::Button button) const;
    // Held, or toggled on.
    [[nodiscard]] bool is_on(view::Action action) const;
    // Whether alt fire is on with the blade in hand.
    [[nodiscard]] bool focusing() const;
    // All of a tick's command but its look. `stick` is added to the direction keys.
    [[nodiscard]] game::Command take_command(glm::vec2 stick);
    // Ends the toggles that what happened has made pointless.
    void follow(std::span<const game::Event> events);

private:
    struct Held {
        view::Button button;
        bool by_a_menu;
    };
    class Set {
    public:
        [[nodiscard]] bool has(view::Action action) const { return bits_[static_cast<std::size_t>(action)]; }
        void set(view::Action action, bool on = true) { bits_[static_cast<std::size_t>(action)] = on; }
        void reset() { bits_.reset(); }

    private:
        std::bitset<view::action_names.size()> bits_;
    };

    [[nodiscard]] bool toggles(view::Action action, view::Button button) const;

    [[nodiscard]] bool take_press(view::Action action);
    void choose_weapon(view::Action action);
    void end_sprint_at_rest(glm::vec2 move);

    const view::Preferences& preferences_;
    std::vector<Held> held_;
    Set tapped_, toggled_, reported_;
    game::WeaponKind weapon_{}, reported_weapon_{}, last_gun_{};
    int ticks_at_rest_ = 0;
};

}  // namespace swathe::platform
