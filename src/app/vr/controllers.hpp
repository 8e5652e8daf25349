#pragma once

#include "app/vr/turning.hpp"
#include "game/command.hpp"
#include "game/weapons/kind.hpp"
#include "view/preferences.hpp"
#include "xr/readings.hpp"

namespace swathe::app {

[[nodiscard]] inline bool is_pulled(float trigger, bool was) {
    return trigger > (was ? 0.35f : 0.55f);
}

// What the sticks, triggers and buttons ask of a run.
class Controllers {
public:
    // It goes on reading `settings`.
    explicit Controllers(const view::Headgear& settings) : settings_(settings) {}

    // Call every frame. What is held from before `playing` does nothing until it has been let go.
    void read(const xr::Readings& readings, bool playing);
    // Call after that, on the frames in which the stick may turn the room.
    void turn(float seconds) { turning_.follow(turn_stick_, seconds); }
    // A tap shorter than a tick still shows in one command. `gun` is the one in hand.
    [[nodiscard]] game::Command take_command(game::WeaponKind gun);
    void face_forward() { turning_.face_forward(); }

    // Of the room, which may be newer than the last tick.
    [[nodiscard]] const Turning& turning() const { return turning_; }
    [[nodiscard]] glm::vec2 turn_stick() const { return turn_stick_; }

private:
    [[nodiscard]] glm::vec2 walk(const xr::Readings& readings) const;

    const view::Headgear& settings_;
    game::Controls down_, stale_, tapped_;
    glm::vec2 move_{0.0f}, turn_stick_{0.0f};
    Turning turning_{settings_};
    bool pad_clicked_ = false, at_the_rim_ = false;
    bool swap_down_ = false, swap_wanted_ = false;
};

}  // namespace swathe::app
