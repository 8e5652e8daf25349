#pragma once

namespace swathe {

inline constexpr int ticks_per_second = 60;
inline constexpr float tick_seconds = 1.0f / ticks_per_second;

}  // namespace swathe
