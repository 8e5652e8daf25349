#pragma once

#include "core/time.hpp"

// How far a tracked pose may go in one tick before that is taken for a slip in tracking. The limits differ
// with the cost of a mistake: a blade that stops for a tick is hardly missed, while a real move that the room
// undoes is sickening.
namespace swathe::game {

inline constexpr float head_slip_for_the_blade = 8.0f * tick_seconds;     // m
inline constexpr float neck_slip_for_the_blade = 1500.0f * tick_seconds;  // degrees
inline constexpr float head_slip_for_the_room = 0.2f;                     // m
inline constexpr float hand_slip_for_a_hold = 0.35f;                      // m

}  // namespace swathe::game
