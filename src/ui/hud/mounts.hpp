#pragma once

#include "game/vr/tracking.hpp"

// Where the HUD hangs on someone in a headset. Poses are as view::Panel has them, in the wearer's own frame.
namespace swathe::ui {

// Along the gun hand's forearm. It rolls round the cuff to face the eyes, so no twist of the wrist hides it.
[[nodiscard]] Transform wrist_mount(const game::Tracking& wearer);
// From 1 when the forearm is across the view and looked at, to 0 when it points away or is off to one side.
[[nodiscard]] float wrist_exposure(const game::Tracking& wearer);

// Over the back of the gun, and out to its side to leave the line of sight clear. `size` is in metres.
[[nodiscard]] Transform gun_mount(const game::Tracking& wearer, glm::vec2 size);

}  // namespace swathe::ui
