#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <string_view>

namespace swathe::ui {

// The parts of the overlay.
enum class Layer : std::uint8_t { timers, navmesh, flow, capsules };
inline constexpr std::array<std::string_view, 4> layer_names{"timers", "navmesh", "flow", "capsules"};

// A bit for each Layer.
using Layers = std::bitset<layer_names.size()>;

}  // namespace swathe::ui
