#pragma once

#include <cstdint>

namespace swathe::game {

enum class WeaponKind : std::uint8_t { rifle, blade };

}  // namespace swathe::game
