#pragma once

#include <cstdint>

namespace swathe::view {

enum class MenuSound : std::uint8_t { move, adjust, accept, back, refuse, start, new_best };

}  // namespace swathe::view
