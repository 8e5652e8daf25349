#pragma once

#include "game/vr/tracking.hpp"

// Where the HUD hangs on someone in a headset. Poses are as view::Panel has them, in the wearer's own frame.
namespace swathe::ui {

// The yaw that a head faces, which holds good as it looks straight up or down.
[[nodiscard]] float heading_of(const Transform& head);

// Along the gun hand's forearm. It rolls round the cuff to face the eyes, so no twist of the wrist hides it.
[[nodiscard]] Transform wrist_mount(const game::Tracking& wearer);
// From 1 when the forearm is across the view to 0 when it points away, as it does to aim.
[[nodiscard]] float wrist_exposure(const game::Tracking& wearer);
[[nodiscard]] bool reads_the_wrist(const game::Tracking& wearer);

// Its foot stands over the back of the gun, and it is `height` metres tall.
[[nodiscard]] Transform gun_mount(const game::Tracking& wearer, float height);

}  // namespace swathe::ui
